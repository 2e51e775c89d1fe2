import { expect, test } from 'vitest';
import reportPdf from '../../netlify/functions/report-pdf.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { sampleReport } from '../../src/domain/assessment/sample-report.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { readPdf } from '../support/pdf.ts';

const backend = useBackend({ RATE_LIMIT_PER_HOUR: '2' });
const LETTER = [612, 792];
const { scores } = sampleReport(0);

async function pdfOf(body) {
  const response = await backend.call(reportPdf, { body });
  expect(response.headers.get('content-type')).toBe('application/pdf');
  return readPdf(await response.arrayBuffer());
}

test('a stored report is one page of text, with its letters intact and the emoji dropped', async () => {
  const body = submission({ restaurant: { name: 'Phở Đức’s 🍷', location: 'Łódź → Київ' } });
  const { pdfUrl } = await (await backend.call(submit, { body })).json();
  const response = await backend.call(reportPdf, { query: new URL(pdfUrl).search });
  const { pages, size, text } = await readPdf(await response.arrayBuffer());

  expect([pages, size]).toEqual([1, LETTER]);
  expect(text).toContain('BEST-CASE Phở Đức’s Łódź → Київ · submitted by Test Owner');
  expect(text).toMatch(/66\.7.*77\.8.*\+11\.1.*typical projection.* is 76\.0/);
  expect(text).toContain('estimates, not guarantees');
  const fileName = response.headers.get('content-disposition').split("filename*=UTF-8''")[1];
  expect(decodeURIComponent(fileName)).toBe('Phở Đức’s - MenuFluent report.pdf');
});

test('one report’s letters do not spoil the next one’s', async () => {
  for (const name of ['Ñ Ž Ķ Ĵ Ŵ Ÿ Ẽ', 'N Z K J W Y X']) {
    const { text } = await pdfOf({ v: 1, restaurant: { name, location: name }, scores });
    expect(text).toContain(`${name} ${name}`);
  }
});

test('a print payload needs only scores, as JSON or in its encoded form', async () => {
  const payload = Buffer.from(JSON.stringify({ scores })).toString('base64url');
  for (const body of [{ scores }, { payload }])
    expect((await pdfOf(body)).text).toContain('Your Restaurant submitted by —');
});

test('a name in a script that the fonts lack is owned up to', async () => {
  expect((await pdfOf({ restaurant: { name: '金龍酒家' }, scores })).text).toContain(
    'the print version has them all',
  );
});

test('the longest names still fit one page', async () => {
  const long = 'W'.repeat(120);
  const { pages, size, text } = await pdfOf({
    restaurant: { name: long, contactName: long, location: long },
    scores,
  });
  expect([pages, size]).toEqual([1, LETTER]);
  expect(text.match(/W/g)).toHaveLength(360);
});

test.each([{}, { scores: { overall: 50 } }, { payload: 'rubbish' }])(
  '%j gets “No report data.”',
  async (body) => {
    const response = await backend.call(reportPdf, { body });
    expect([response.status, await response.json()]).toEqual([400, { error: 'No report data.' }]);
  },
);

test('PDFs are capped for each IP address, apart from the forms', async () => {
  const ip = '192.0.2.9';
  const statuses = [];
  for (let count = 0; count < 3; count++)
    statuses.push((await backend.call(reportPdf, { body: { scores }, ip })).status);

  expect(statuses).toEqual([200, 200, 429]);
  expect((await backend.call(submit, { body: submission(), ip })).status).toBe(200);
});
