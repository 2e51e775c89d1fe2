import { expect, test } from 'vitest';
import reportPdf from '../../netlify/functions/report-pdf.ts';
import report from '../../netlify/functions/report.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { sampleReport } from '../../src/domain/assessment/sample-report.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { readPdf, widestNames } from '../support/pdf.ts';

const backend = useBackend({ RATE_LIMIT_PER_HOUR: '2' });
const LETTER = [612, 792];
const { scores } = sampleReport(0);

async function pdfOf(body) {
  const response = await backend.call(reportPdf, { body });
  expect(response.headers.get('content-type')).toBe('application/pdf');
  return readPdf(await response.arrayBuffer());
}

/** The query of a new report's PDF link. */
async function storedQuery(overrides) {
  const { pdfUrl } = await (await backend.call(submit, { body: submission(overrides) })).json();
  return new URL(pdfUrl).search;
}

test('a stored report is one page of text, with its letters intact and the emoji dropped', async () => {
  const query = await storedQuery({
    restaurant: { name: 'Phở Đức’s 🍷', location: 'Łódź → Київ' },
  });
  const response = await backend.call(reportPdf, { query });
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

test('a long word that fits a line is not hyphenated', async () => {
  const name =
    'The Extraordinarily Long-Named Trattoria, Wine Bar & Wood-Fired Pizzeria of Saint-Jean-sur-Richelieu';
  expect((await pdfOf({ restaurant: { name }, scores })).text).toContain(name);
});

test.each(widestNames)('the name %s fits one page, beside the longest details', async (name) => {
  const long = 'W'.repeat(120);
  const { pages, size, text } = await pdfOf({
    restaurant: { name, contactName: long, location: long },
    scores,
  });
  expect([pages, size]).toEqual([1, LETTER]);
  expect(text.match(/W/g)).toHaveLength(240 + name.match(/W/g).length);
});

test('a long word that fits its line stays whole', async () => {
  const name = 'Donaudampfschiffahrtsgesellschaftsrestaurant';
  expect((await pdfOf({ restaurant: { name }, scores })).text).toContain(name);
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

test('an admin’s PDFs neither spend the cap nor are stopped by it, and nobody else is spared', async () => {
  const ip = '192.0.2.10';
  const query = await storedQuery();
  const admin = await backend.headersOf(await backend.adminClient());
  const member = await backend.headersOf((await backend.newAccount()).client);
  const lapsed = { Authorization: 'Bearer not.a.token' };
  const statuses = [];
  for (const headers of [admin, admin, admin, member, lapsed, {}, member, lapsed, admin])
    statuses.push((await backend.call(reportPdf, { query, ip, headers })).status);

  expect(statuses).toEqual([200, 200, 200, 200, 200, 429, 429, 429, 200]);
  expect((await backend.call(reportPdf, { body: { scores }, ip, headers: admin })).status).toBe(
    200,
  );
});

// March 15 in New York and in Auckland, and still the 14th in Los Angeles.
const LATE = '2027-03-15T05:30:00Z';

test.each([
  ['America/Los_Angeles', '', 'March 14'],
  ['America/Los_Angeles', 'Pacific/Auckland', 'March 14'],
  [undefined, 'Pacific/Honolulu', 'March 14'],
  [undefined, '', 'March 15'],
  ['Mars/Olympus_Mons', 'rubbish', 'March 15'],
  [7, '', 'March 15'],
])('a report made in %s and read in “%s” is dated %s', async (timeZone, readersZone, day) => {
  const query = await storedQuery({ meta: { timeZone } });
  const token = new URLSearchParams(query).get('token');
  await backend.sql('update assessments set created_at = $1 where report_token = $2', LATE, token);

  const response = await backend.call(reportPdf, { query: `${query}&timeZone=${readersZone}` });
  expect((await readPdf(await response.arrayBuffer())).text).toContain(`${day}, 2027`);
});

test('the zone is in the stored report, in the admin’s list and in a print payload', async () => {
  const timeZone = 'Pacific/Honolulu';
  const name = 'Kona Zone Test';
  const query = await storedQuery({ restaurant: { name }, meta: { timeZone } });
  expect(await (await backend.call(report, { query })).json()).toMatchObject({ timeZone });

  const filters = { search: name, mail_status: '', page_size: 10 };
  const { data } = await (await backend.adminClient()).rpc('admin_assessments', filters);
  expect(data).toMatchObject([{ time_zone: timeZone }]);

  const { text } = await pdfOf({ scores, createdAt: Date.parse(LATE), timeZone });
  expect(text).toContain('March 14, 2027');
});

const BROWSER = { Accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8' };

/** Checks that a program gets JSON, and returns the page that a browser gets. */
async function refusal(request, status) {
  for (const Accept of ['*/*', 'application/pdf', 'application/json, text/html']) {
    const response = await backend.call(reportPdf, { ...request, headers: { Accept } });
    expect([response.status, await response.json()]).toEqual([
      status,
      { error: expect.any(String) },
    ]);
  }
  const response = await backend.call(reportPdf, { ...request, headers: BROWSER });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toBe('text/html; charset=utf-8');
  return { html: await response.text(), headers: response.headers };
}

test.each(['', '?token=cut-short', `?token=${'a'.repeat(32)}`])(
  'a browser that opens the link “%s” is told that there is no such report',
  async (query) => {
    const { html } = await refusal({ query }, 404);
    expect(html).toContain('<h1>No report data.</h1>');
    expect(html).toContain(`href="${backend.netlify.url}/assessment"`);
  },
);

test('a browser over the cap is told how long to wait, and led to the report', async () => {
  const request = { query: await storedQuery(), ip: '192.0.2.11' };
  for (let count = 0; count < 2; count++) await backend.call(reportPdf, request);

  const { html, headers } = await refusal(request, 429);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect(html).toContain('Try again in 60 minutes.');
  expect(html).toContain(`/assessment/report${request.query.replace('token', 'r')}"`);
});

test('a browser that meets an outage can try again, and the rest of its address is not echoed', async () => {
  const query = await storedQuery();
  backend.databaseLink.down = true;
  const { html } = await refusal({ query: `${query}&x="><b>` }, 503);
  expect(html).toContain(`<a href="${query}">Try again</a>`);
  expect(html).not.toContain('<b>');
});
