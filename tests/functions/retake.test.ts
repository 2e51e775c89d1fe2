import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import reportPdf from '../../netlify/functions/report-pdf.ts';
import report from '../../netlify/functions/report.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import unsubscribe from '../../netlify/functions/unsubscribe.ts';
import { mail } from '../../netlify/lib/mail/channel.ts';
import { deliverDue } from '../../netlify/lib/outbox/deliver.ts';
import { queueRetakes } from '../../netlify/lib/retakes.ts';
import { site } from '../../src/site.ts';
import { worstAnswers } from '../support/answer-sets.ts';
import { submission, uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { newCompany } from '../support/company.ts';
import { signUp } from '../support/forms.ts';
import { readPdf, widestNames } from '../support/pdf.ts';

const backend = useBackend();

/** Submits an assessment that agrees to marketing, and makes it `days` old. */
async function assess(days, { email = uniqueEmail(), restaurant, ...rest } = {}) {
  const body = submission({ marketingOptIn: true, restaurant: { email, ...restaurant }, ...rest });
  const response = await backend.call(submit, { body });
  expect(response.status).toBe(200);
  const answer = await response.json();
  await backend.sql(
    `update assessments set created_at = now() - $1::float * interval '1 day' where id = $2`,
    days,
    answer.id,
  );
  return { email, answer, token: new URL(answer.reportUrl).searchParams.get('r') };
}

const letPass = (days) =>
  backend.sql(
    `update assessments set created_at = created_at - $1::float * interval '1 day'`,
    days,
  );

async function sendRetakes() {
  await queueRetakes();
  await deliverDue(mail);
}

const retakesTo = ({ email }) =>
  backend.smtp.received.filter(
    ({ recipients, text }) =>
      recipients[0].toLowerCase() === email.toLowerCase() && text.includes('?retake='),
  );
const counts = (...leads) => leads.map((lead) => retakesTo(lead).length);
const optOut = ({ email }) => backend.sql('select unsubscribe(unsubscribe_token($1))', email);
const storedReport = async ({ token }) =>
  (await backend.call(report, { query: `?token=${token}` })).json();

async function erase({ email }) {
  const admin = await backend.adminClient();
  await admin.rpc('admin_erase_person', { address: email }).throwOnError();
}

beforeEach(async () => {
  site.company.postalAddress = '1 Example Street, Testville';
  await backend.sql('delete from assessments');
});

test('the sweep sends one mail, with the retake’s link, a way out and none of the visitor’s text', async () => {
  const typed = 'https://evil.example/Zzyzx';
  const lead = await assess(30.01, {
    restaurant: { name: typed, contactName: typed, location: typed },
  });
  await Promise.all([backend.sweepLater(), backend.sweepLater()]);
  await backend.sweepLater();

  expect(counts(lead)).toEqual([1]);
  const [{ subject, text, html, headerLines }] = retakesTo(lead);
  expect(text).toContain(`${backend.netlify.url}/assessment?retake=${lead.token}`);
  expect(text).toMatch(/66\.7 out of 100.*estimated 76\.0.*1 Example Street, Testville/s);
  expect(subject + text + html).not.toContain('Zzyzx');

  const headers = headerLines.map(({ line }) => line).join('\n');
  expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const [, query] = /List-Unsubscribe:\s+<\S+\/api\/unsubscribe(\?token=\w+)>/.exec(headers);
  expect(text).toContain(`/unsubscribe${query}`);
  await backend.call(unsubscribe, { query, body: 'List-Unsubscribe=One-Click' });
  expect(await backend.sql('select private.is_unsubscribed($1) as is', lead.email)).toEqual([
    { is: true },
  ]);
});

test('it goes from the 30th day to the 37th, and only with consent', async () => {
  const leads = [];
  for (const days of [29.9, 30.1, 36.9, 37.1, 700]) leads.push(await assess(days));
  leads.push(await assess(31, { marketingOptIn: false }));
  await sendRetakes();
  expect(counts(...leads)).toEqual([0, 1, 1, 0, 0, 0]);
});

test('an address gets one, about its latest assessment, even once the outbox has forgotten it', async () => {
  const { email } = await assess(31);
  const latest = await assess(20, { email: email.toUpperCase() });
  await sendRetakes();
  expect(counts(latest)).toEqual([0]);

  await letPass(11);
  await sendRetakes();
  expect(retakesTo(latest).map(({ text }) => text.includes(latest.token))).toEqual([true]);

  await letPass(200);
  await backend.sql('delete from outbox');
  await assess(31, { email });
  await sendRetakes();
  expect(counts(latest)).toEqual([1]);
});

test('none goes to someone who withdrew, unsubscribed or retook, or who is an employee', async () => {
  const withdrew = await assess(32);
  await assess(31, { email: withdrew.email, marketingOptIn: false });
  const unsubscribed = await assess(31);
  await optOut(unsubscribed);
  const retook = await assess(32);
  await assess(31, { email: retook.email, retakeToken: retook.token });
  const retaken = await assess(32);
  const colleague = await assess(31, { retakeToken: retaken.token });
  const adopter = await assess(31);
  await backend.call(earlyAdopter, {
    body: signUp({ email: adopter.email, role: 'Restaurant Employee' }),
  });
  const company = await newCompany(backend.newAccount);
  const server = await assess(31, { email: (await company.hire()).email });
  const director = await assess(31, { email: company.director.email });

  await sendRetakes();
  expect(counts(withdrew, unsubscribed, retook, retaken, colleague, adopter, server)).toEqual(
    Array(7).fill(0),
  );
  expect(counts(director)).toEqual([1]);
});

test('one that waits in the outbox is dropped by an unsubscribe, an erasure or a new assessment', async () => {
  const leads = [];
  while (leads.length < 6) leads.push(await assess(31));
  backend.smtp.refuseWith = 451;
  await sendRetakes();

  await optOut(leads[0]);
  await erase(leads[1]);
  await assess(0, { email: leads[2].email, marketingOptIn: false });
  await assess(0, { retakeToken: leads[3].token });
  await backend.sql('delete from assessments where email = $1', leads[4].email);
  backend.smtp.refuseWith = undefined;
  await backend.sweepLater();
  expect(counts(...leads)).toEqual([0, 0, 0, 0, 0, 1]);
});

test('several batches and three sweeps at once queue one for each address', async () => {
  await assess(700);
  await backend.sql(`
    insert into assessments (
      report_token, restaurant_name, contact_name, email, answers, scores, insights, revenue,
      consent_version, source, marketing_opt_in, created_at
    )
    select n, '', '', 'many-' || n % 250 || '@example.test', answers, scores, insights, revenue,
      '1', source, true, now() - interval '31 days'
    from assessments, generate_series(1, 500) n`);
  onTestFinished(() => backend.sql(`delete from outbox where recipient like 'many-%'`));

  await Promise.all([queueRetakes(), queueRetakes(), queueRetakes()]);
  expect(
    await backend.sql(`
      select count(*)::int as mails, count(distinct recipient)::int as addresses
      from outbox where recipient like 'many-%'`),
  ).toEqual([{ mails: 250, addresses: 250 }]);
});

test('with no postal address it still goes, and the log says what it lacks', async () => {
  site.company.postalAddress = '';
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const lead = await assess(31);
  await sendRetakes();
  expect(retakesTo(lead)[0].text).toContain(`once.\n${site.company.legalName}\n`);
  expect(warn.mock.calls.join()).toContain('retake mail has no postal address');
});

test('a retake’s answer, link and PDF show then and now, and nothing that opens the earlier report', async () => {
  const first = await assess(0, { meta: { timeZone: 'Pacific/Honolulu' } });
  const createdAt = Date.parse('2026-03-15T05:30:00Z');
  await backend.sql(`update assessments set created_at = '2026-03-15T05:30:00Z'`);
  const name = widestNames.at(-1);
  const second = await assess(0, {
    retakeToken: first.token,
    answers: worstAnswers,
    restaurant: { name },
  });

  const earlier = { scores: first.answer.scores, createdAt, timeZone: 'Pacific/Honolulu' };
  for (const shown of [second.answer, await storedReport(second)]) {
    expect(shown.earlier).toEqual(earlier);
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`${first.token}|${first.answer.id}`));
  }
  expect((await storedReport(first)).earlier).toBeNull();

  const response = await backend.call(reportPdf, { query: `?token=${second.token}` });
  const { pages, text } = await readPdf(await response.arrayBuffer());
  expect(pages).toBe(2);
  expect(text).toMatch(
    /Then, March 14, 2026 66\.7 Projected then 76\.0.*Your score fell from 66\.7/,
  );
  const { menu } = second.answer.scores.categories;
  expect(text).toContain(`Menu Fluency 60 76 ${menu} −${60 - menu}`);

  await erase(first);
  expect(await storedReport(second)).toMatchObject({ earlier: null, restaurant: { name } });
});

test('a retake’s report mail compares the scores, unless the earlier ones go while it waits', async () => {
  const [first, erased] = [await assess(0), await assess(0)];
  backend.smtp.refuseWith = 451;
  const retake = ({ token }) => assess(0, { retakeToken: token, answers: worstAnswers });
  const [second, orphan] = [await retake(first), await retake(erased)];
  await erase(erased);
  backend.smtp.refuseWith = undefined;
  await backend.sweepLater();

  const reportTo = ({ email }) =>
    backend.smtp.received.find(({ recipients }) => recipients[0] === email).text;
  const { overall } = second.answer.scores;
  expect(reportTo(second).replaceAll('\n', ' ')).toContain(
    `Your score fell from 66.7 to ${overall.toFixed(1)}. ` +
      `That is ${(76 - overall).toFixed(1)} points below the 76.0 projected.`,
  );
  expect(reportTo(second)).not.toContain(first.token);
  for (const lead of [first, orphan]) expect(reportTo(lead)).not.toContain('projected.');
});

test.each(['a'.repeat(32), 'cut-short', '\u0000', '\ud83c', 7, null, { a: 1 }])(
  'the token %j loses no lead',
  async (retakeToken) => {
    expect(await storedReport(await assess(0, { retakeToken }))).toMatchObject({
      scores: { overall: 66.7 },
      earlier: null,
    });
  },
);
