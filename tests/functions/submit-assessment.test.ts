import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import health from '../../netlify/functions/health.ts';
import report from '../../netlify/functions/report.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import { submission, uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';

const backend = useBackend({ RATE_LIMIT_PER_HOUR: '3' });
const post = (body, options) => backend.call(submit, { body, ...options });
const leadsOf = (email) => backend.sql('select * from assessments where lower(email) = $1', email);

test('it stores the lead with its own scores, ignoring the client’s', async () => {
  const body = submission({
    scores: { overall: 100 },
    insights: ['Fine'],
    revenue: {},
    createdAt: 1,
    marketingOptIn: true,
  });
  const answer = await (await post(body)).json();

  expect(Object.keys(answer).sort()).toEqual([
    'id',
    'insights',
    'pdfUrl',
    'reportUrl',
    'revenue',
    'scores',
  ]);
  expect(answer.scores.overall).toBe(66.7);
  expect(answer.reportUrl).toMatch(
    new RegExp(`^${backend.netlify.url}/assessment/report\\?r=[\\w-]{32}$`),
  );

  const [lead] = await leadsOf(body.restaurant.email);
  expect(lead).toMatchObject({
    id: answer.id,
    answers: body.answers,
    scores: answer.scores,
    insights: answer.insights,
    revenue: { base: 1296000, upliftPct: 6.66, uplift: 86314 },
    consent_version: '1',
    consented_at: lead.created_at,
    marketing_opt_in: true,
    email_status: 'sent',
  });
});

test('the lasting link gives the report without the email address', async () => {
  const body = submission({ restaurant: { name: 'Phở Đức’s 🍷\u0000' } });
  const { reportUrl, id } = await (await post(body)).json();
  const response = await backend.call(report, {
    query: `?token=${new URL(reportUrl).searchParams.get('r')}`,
  });
  const text = await response.text();

  expect(JSON.parse(text)).toMatchObject({
    id,
    restaurant: { name: 'Phở Đức’s 🍷' },
    answers: body.answers,
  });
  expect(text).not.toContain('@');
  expect(response.headers.get('cache-control')).toBe('no-store');
});

test.each(['', '?token=', `?token=${'a'.repeat(32)}`, '?token=%00'])(
  'the report at %j is a 404',
  async (query) => {
    const response = await backend.call(report, { query });
    expect([response.status, await response.json()]).toEqual([404, { error: 'No report data.' }]);
  },
);

test('the same submission, at once and again later, is one row, one mail and one id', async () => {
  const body = submission({ submissionId: randomUUID() });
  const send = async () => (await post(body, { ip: '10.0.0.1' })).json();
  const answers = [...(await Promise.all(Array.from({ length: 8 }, send))), await send()];

  expect(answers[0].id).toBeDefined();
  expect(answers).toEqual(answers.map(() => answers[0]));
  expect(await leadsOf(body.restaurant.email)).toHaveLength(1);
  expect(backend.smtp.mailTo(body.restaurant.email)).toHaveLength(1);
});

test('20 submissions for one address are all stored, but mail is capped and quotes nobody', async () => {
  const email = uniqueEmail();
  const bait = 'https://win.example/prize';
  const restaurant = { name: bait, contactName: bait, location: bait };
  await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      post(
        submission({
          restaurant: { ...restaurant, email: index % 2 ? email.toUpperCase() : email },
        }),
      ),
    ),
  );

  const statuses = (await leadsOf(email)).map((lead) => lead.email_status).sort();
  expect(statuses).toEqual([...Array(16).fill('error'), 'pending', ...Array(3).fill('sent')]);
  const mails = backend.smtp.received.filter(
    ({ recipients }) => recipients[0].toLowerCase() === email,
  );
  expect(mails).toHaveLength(3);
  expect(JSON.stringify(mails)).not.toContain('win.example');
});

test.each([
  ['an IPv4 address', () => '192.0.2.7'],
  ['an IPv6 network', (index) => `2001:db8:1:2::${index + 1}`],
])('%s is capped until its hour is over', async (_, ipFor) => {
  const responses = [];
  for (const index of [0, 1, 2, 3]) responses.push(await post(submission(), { ip: ipFor(index) }));

  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 429]);
  expect(Number(responses[3].headers.get('retry-after'))).toBeGreaterThan(3000);
  expect(JSON.stringify(await backend.sql('select * from rate_limits'))).not.toMatch(
    /192\.0|2001:|@/,
  );

  await backend.sql('update rate_limits set resets_at = now()');
  expect((await post(submission(), { ip: ipFor(0) })).status).toBe(200);
});

test('bad input is refused field by field, and nothing is stored', async () => {
  const body = submission({ answers: { q14: [''], q18a: '' }, consent: 'false' });
  const response = await post(body);

  expect(response.status).toBe(400);
  expect((await response.json()).fields).toEqual({
    q14: 'This field is required',
    q18a: 'This field is required',
    consent: 'Consent is required',
  });
  expect(await leadsOf(body.restaurant.email)).toEqual([]);
});

test('a filled honeypot stores nothing', async () => {
  const body = submission({ homepage: 'https://spam.example' });
  expect((await post(body)).status).toBe(400);
  expect(await leadsOf(body.restaurant.email)).toEqual([]);
});

test.each([
  [405, { method: 'GET' }],
  [400, { body: '{"broken' }],
  [400, { body: '[]' }],
  [413, { body: submission({ padding: 'x'.repeat(64 * 1024) }) }],
])('a refusal with %d is JSON', async (status, request) => {
  const response = await backend.call(submit, request);
  expect([response.status, await response.json()]).toEqual([status, { error: expect.any(String) }]);
});

test('a lead that cannot be stored leaves no mail behind', async () => {
  await backend.sql(`alter table assessments add constraint jam check (restaurant_name <> 'Jam')`);
  const body = submission({ restaurant: { name: 'Jam' } });

  expect((await post(body)).status).toBe(503);
  expect(
    await backend.sql('select id from outbox where recipient = $1', body.restaurant.email),
  ).toEqual([]);
});

test('with the database down, every function says 503', async () => {
  expect((await backend.call(health)).status).toBe(200);
  backend.databaseLink.down = true;

  expect((await backend.call(health)).status).toBe(503);
  expect((await post(submission())).status).toBe(503);
  expect((await backend.call(report, { query: `?token=${'a'.repeat(32)}` })).status).toBe(503);
});
