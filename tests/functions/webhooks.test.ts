import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { retention } from '../../src/domain/retention.ts';
import { MAX_ENDPOINTS, NO_ROOM } from '../../src/domain/webhooks/endpoint.ts';
import { submission, uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { NOT_ALLOWED, plainColumns } from '../support/catalogue.ts';
import { call, newCompany } from '../support/company.ts';
import { signUp } from '../support/forms.ts';
import { useWebhookAdmin } from '../support/webhook-admin.ts';
import {
  answerWith,
  endpointAt,
  idOf,
  secretOf,
  startReceiver,
  verified,
} from '../support/webhooks.ts';

const backend = useBackend({ ALLOW_PRIVATE_WEBHOOKS: 'true' });
const admin = useWebhookAdmin(backend);

const ORIGIN = { source: 'newsletter', campaign: 'spring', page: '/blog' };

const assess = async (overrides) =>
  (await backend.call(submit, { body: submission(overrides) })).json();
const payloads = ({ secret, requests }) => requests.map((request) => verified(secret, request));
const typesAt = (receiver) => payloads(receiver).map(({ type }) => type);
const about = async (email) =>
  (await (await backend.adminClient()).rpc('admin_export_person', { address: email })).data
    .webhooks;

async function held() {
  const [counts] = await backend.sql(`select
    (select count(*)::integer from webhook_deliveries) as log,
    (select count(*)::integer from outbox where channel = 'webhook') as queue`);
  expect(counts.queue).toBe(counts.log);
  return counts.log;
}

/** One person's assessment, sign-up and company. */
async function goAllTheWay(email = uniqueEmail()) {
  const receipt = await assess({
    restaurant: { email, name: 'Phở Đức’s 🍷' },
    marketingOptIn: true,
    origin: ORIGIN,
  });
  await backend.call(earlyAdopter, { body: signUp({ email, origin: ORIGIN }) });
  return { email, receipt, company: await newCompany(() => backend.newAccount(email)) };
}

test('with no endpoint nothing is stored', async () => {
  await goAllTheWay();
  expect(await held()).toBe(0);
});

test('each event arrives signed: a form’s at once, and a company’s at the sweep', async () => {
  const [crm, companies] = [
    await admin.connect(),
    await admin.connect({ events: ['company.created'] }),
  ];
  const { email, receipt, company } = await goAllTheWay();
  expect(typesAt(crm)).toEqual(['assessment.completed', 'signup.created']);
  await Promise.all([sweep(), sweep()]);

  const [lead] = await backend.sql('select id from leads where email = $1', email);
  const shared = { leadId: lead.id, origin: ORIGIN };
  const timestamp = expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
  expect(payloads(crm)).toEqual([
    {
      type: 'assessment.completed',
      timestamp,
      data: {
        ...shared,
        id: receipt.id,
        contact: { name: 'Test Owner', email },
        restaurant: { name: 'Phở Đức’s 🍷', location: 'Austin, TX' },
        marketingOptIn: true,
        scores: receipt.scores,
        retakeOf: null,
        reportUrl: receipt.reportUrl,
        pdfUrl: receipt.pdfUrl,
      },
    },
    {
      type: 'signup.created',
      timestamp,
      data: {
        ...shared,
        id: expect.any(String),
        contact: { name: 'Test Owner', email, role: 'Restaurant Owner' },
        restaurant: { name: 'Test Kitchen', city: 'Cambridge', state: 'MA', zip: '02138' },
        unsubscribed: false,
      },
    },
    {
      type: 'company.created',
      timestamp,
      data: {
        ...shared,
        id: company.id,
        contact: { name: 'Director Test Bistro', email },
        company: { name: 'Test Bistro' },
      },
    },
  ]);
  expect(typesAt(companies)).toEqual(['company.created']);
  expect(() => verified(companies.secret, crm.requests[0])).toThrow('No matching signature');
});

test('a repeated form is one event', async () => {
  const crm = await admin.connect();
  const [assessment, email] = [submission({ submissionId: randomUUID() }), uniqueEmail()];
  for (let count = 0; count < 2; count++) {
    await backend.call(submit, { body: assessment });
    await backend.call(earlyAdopter, { body: signUp({ email }) });
  }
  expect(typesAt(crm)).toEqual(['assessment.completed', 'signup.created']);
});

test('a retry and a resend keep the id and the body, and are signed afresh', async () => {
  const crm = await admin.connect();
  crm.answer = answerWith(500);
  await assess();
  await sweep();
  const [failed] = await admin.log();
  expect(failed).toMatchObject({
    id: idOf(crm.requests[0]),
    about: 'Test Kitchen',
    status: 'pending',
    attempts: 1,
    status_code: 500,
    last_error: 'It answered 500 Internal Server Error.',
    next_attempt_at: expect.any(String),
  });
  expect((await admin.endpoints())[0].failing_since).not.toBeNull();

  crm.answer = answerWith(204);
  await backend.sweepLater();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 200_000 });
  onTestFinished(() => vi.useRealTimers());
  expect(await admin.send('resend', failed.id)).toEqual({ sent: true, reason: null });

  expect(payloads(crm)).toHaveLength(3);
  expect(new Set(crm.requests.map((request) => idOf(request) + request.body)).size).toBe(1);
  const [first, , last] = crm.requests.map(({ headers }) => Number(headers['webhook-timestamp']));
  expect(last - first).toBeGreaterThanOrEqual(200);
  expect(await admin.log()).toMatchObject([
    { status: 'sent', attempts: 3, status_code: 204, last_error: null, next_attempt_at: null },
  ]);
  expect((await admin.endpoints())[0].failing_since).toBeNull();
});

test('a redirect is a failure, and is not followed', async () => {
  const [crm, elsewhere] = [await admin.connect(), await startReceiver()];
  crm.answer = answerWith(307, { location: elsewhere.url });
  await assess();
  expect(await admin.log()).toMatchObject([
    { status: 'pending', status_code: 307, last_error: expect.stringContaining('not followed') },
  ]);
  expect(elsewhere.connections).toBe(0);
});

test('events wait during a pause, whether an admin or a 410 asked for it', async () => {
  const [paused, gone] = [await admin.connect(), await admin.connect()];
  await call(admin, 'admin_pause_webhook', { endpoint_id: paused.id, paused: true });
  gone.answer = answerWith(410);
  await assess();
  await assess();
  await backend.sweepLater();
  expect([paused.requests.length, gone.requests.length]).toEqual([0, 1]);
  expect((await admin.endpoints()).map(({ state }) => state)).toEqual(['paused', 'gone']);
  expect(await admin.log({ by_endpoint: gone.id })).toMatchObject([
    { status: 'pending', attempts: 0, next_attempt_at: null },
    { status: 'error', status_code: 410 },
  ]);

  gone.answer = answerWith(200);
  for (const { id } of [paused, gone])
    await call(admin, 'admin_pause_webhook', { endpoint_id: id, paused: false });
  await sweep();
  expect([paused.requests.length, gone.requests.length]).toEqual([2, 2]);
});

test('a receiver that asks for a rest gets it, new events included', async () => {
  const crm = await admin.connect();
  crm.answer = answerWith(429, { 'retry-after': '1800' });
  await assess();
  crm.answer = answerWith(200);
  await assess();
  await backend.sweepLater();
  expect(crm.requests).toHaveLength(1);

  await backend.sql(
    `update webhook_endpoints set rests_until = rests_until - interval '30 minutes'`,
  );
  await sweep();
  expect(await admin.log()).toMatchObject([{ status: 'sent' }, { status: 'sent' }]);
});

test('an endpoint that hangs, with an older backlog, holds up no other and no mail', async () => {
  const [slow, quick] = [await admin.connect(), await admin.connect()];
  await backend.sql(`update webhook_endpoints set state = 'paused'`);
  for (let count = 0; count < 12; count++) await assess();
  await backend.sql(`update webhook_endpoints set state = 'active'`);
  await backend.sql(
    `update outbox set next_attempt_at = '2020-01-01' where recipient = $1`,
    slow.id,
  );
  await backend.sql(
    `insert into outbox (kind, recipient, payload) values ('welcome', $1, '{}')`,
    'w@example.test',
  );
  const release = Promise.withResolvers();
  slow.answer = (response) => release.promise.then(() => response.end());

  const sweeping = sweep();
  const unsent = `select distinct recipient from outbox where status <> 'sent'`;
  await expect.poll(() => backend.sql(unsent)).toEqual([{ recipient: slow.id }]);
  expect([quick.requests.length, slow.requests.length]).toEqual([12, 5]);
  expect(await admin.send('resend', idOf(slow.requests[0]))).toEqual({ sent: false, reason: null });
  release.resolve();
  await sweeping;
  await sweep();
  expect(slow.requests).toHaveLength(12);
});

test('a resend that fails leaves the log saying when the event was delivered', async () => {
  const crm = await admin.connect();
  await assess();
  const [{ id, delivered_at }] = await admin.log();
  expect(delivered_at).toEqual(expect.any(String));
  crm.answer = answerWith(500);
  await admin.send('resend', id);
  await assess();
  expect(await admin.log()).toMatchObject([
    { status: 'pending', delivered_at: null },
    { status: 'pending', status_code: 500, delivered_at },
  ]);
});

test('a test is signed, logged and tried once, even while paused', async () => {
  const crm = await admin.connect();
  await call(admin, 'admin_pause_webhook', { endpoint_id: crm.id, paused: true });
  expect(await admin.send('test', crm.id)).toEqual({ sent: true, reason: null });
  expect(payloads(crm)).toMatchObject([{ type: 'endpoint.test', data: { endpoint: 'Test CRM' } }]);

  crm.answer = (response) => response.destroy();
  expect(await admin.send('test', crm.id)).toEqual({
    sent: false,
    reason: 'It closed the connection without answering.',
  });
  expect(await admin.log()).toMatchObject([
    { status: 'error', status_code: null },
    { status: 'sent' },
  ]);
  expect(await admin.log({ by_status: 'sent' })).toHaveLength(1);
  expect(
    await call(admin, 'admin_count_webhook_log', { by_endpoint: crm.id, by_status: 'error' }),
  ).toBe(1);
  expect((await admin.send('test', randomUUID())).error).toBe('That endpoint has been deleted.');
  expect((await admin.send('resend', randomUUID())).error).toBe('That delivery is no longer held.');
});

test('a replaced secret signs for a day more, however often the button was pressed', async () => {
  const crm = await admin.connect();
  for (let count = 0; count < 2; count++)
    await call(admin, 'admin_rotate_webhook_secret', {
      endpoint_id: crm.id,
      current_secret: crm.secret,
    });
  const next = await secretOf(admin.client, crm.id);
  expect(next).toMatch(/^whsec_[\w+/]{43}=$/);
  expect(next).not.toBe(crm.secret);

  await admin.send('test', crm.id);
  await backend.sql(
    `update webhook_endpoints set former_secret_until = former_secret_until - interval '1 day'`,
  );
  await admin.send('test', crm.id);
  const [during, after] = crm.requests;
  expect(verified(crm.secret, during)).toEqual(verified(next, during));
  expect(verified(next, after).type).toBe('endpoint.test');
  expect(() => verified(crm.secret, after)).toThrow('No matching signature');
});

test('an edit keeps the secret, and what was waiting goes to the new address as a Slack message', async () => {
  const [crm, slack] = [await admin.connect(), await startReceiver()];
  crm.answer = answerWith(429);
  const name = '<!channel> evil.test';
  const { reportUrl, scores } = await assess({ restaurant: { name, email: 'joe@example.test' } });
  await admin.save({ ...crm.endpoint, url: slack.url, format: 'slack' });
  await backend.sweepLater();

  const message = verified(crm.secret, slack.requests[0]);
  expect(message.text).toBe(`New assessment, scoring ${scores.overall} out of 100`);
  expect(message.blocks[0].fields.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'Restaurant: &lt;!channel&gt; evil[.]test',
      'Email: joe[at]example[.]test',
    ]),
  );
  expect(slack.requests[0].body).toContain(`<${reportUrl}|Open the report>`);
  expect(slack.requests[0].body).not.toContain(process.env.ADMIN_PATH);
});

test('bad endpoints are refused by field, and there is a most', async () => {
  const { url } = await startReceiver();
  const faultsOf = async (overrides) =>
    Object.keys((await (await admin.save(endpointAt(url, overrides))).json()).fields);
  expect(await faultsOf({ name: '\0', format: 'xml', events: [] })).toEqual([
    'name',
    'format',
    'events',
  ]);
  expect(await faultsOf({ events: ['endpoint.test'] })).toEqual(['events']);
  for (const bad of ['', 'not an address', url.replace('http', 'ftp'), url + 'a'.repeat(2000)])
    expect(await faultsOf({ url: bad })).toEqual(['url']);

  const endpoints = Array.from({ length: MAX_ENDPOINTS + 2 }, () => endpointAt(url));
  const answers = await Promise.all(endpoints.map(async (one) => (await admin.save(one)).json()));
  expect(answers.flatMap(({ error }) => error ?? [])).toEqual([NO_ROOM, NO_ROOM]);
  const stored = await admin.endpoints();
  expect(stored).toHaveLength(MAX_ENDPOINTS);
  expect((await admin.save({ ...stored[0], name: 'Renamed' })).status).toBe(200);
});

test('deleting an endpoint takes its log and its queue in batches, and no other’s', async () => {
  const [crm, other] = [await admin.connect(), await admin.connect()];
  await admin.send('test', other.id);
  await backend.sql('select queue_test_webhook($1) from generate_series(1, 2001)', crm.id);
  const batch = () => call(admin, 'admin_delete_webhook', { endpoint_id: crm.id });
  expect([await batch(), await held(), await batch(), await held()]).toEqual([true, 2, false, 1]);
  expect(await admin.endpoints()).toMatchObject([{ id: other.id }]);
});

test('a person’s events are in their export, and go when they are erased or their company is', async () => {
  const crm = await admin.connect();
  await assess();
  const { email, company } = await goAllTheWay();
  const record = await about(email);
  expect(record).toMatchObject([
    { type: 'assessment.completed', status: 'sent', host: `127.0.0.1:${crm.port}` },
    { type: 'signup.created', data: { contact: { email } } },
    { type: 'company.created', status: 'pending' },
  ]);
  expect(JSON.stringify(record)).not.toContain(new URL(crm.url).pathname);

  await call(company.director, 'delete_company', { name: company.name });
  expect([(await about(email)).length, await held()]).toEqual([2, 3]);
  await call(admin, 'admin_erase_person', { address: email });
  expect([await about(email), await held()]).toEqual([[], 1]);
});

test('a company’s event names its founder’s new lead, and goes with their account', async () => {
  const crm = await admin.connect();
  const company = await newCompany(backend.newAccount);
  await sweep();
  const [lead] = await backend.sql('select id from leads where email = $1', company.director.email);
  expect(payloads(crm)).toMatchObject([{ data: { leadId: lead.id } }]);
  await company.hire('director');
  expect(await held()).toBe(1);
  await call(company.director, 'delete_account', { email: company.director.email });
  expect(await held()).toBe(0);
});

test('the log expires with the outbox', async () => {
  const crm = await admin.connect();
  await assess();
  await assess();
  const [old, recent] = crm.requests.map(idOf);
  const age = 'update outbox set created_at = now() - make_interval(days => $2) where id = $1';
  await backend.sql(age, old, retention.logDays + 1);
  await backend.sql(age, recent, retention.logDays - 1);
  await sweep();
  expect(await admin.log()).toMatchObject([{ id: recent }]);
  expect(await held()).toBe(1);
});

test('an account that is no admin can neither read nor add an endpoint or an event', async () => {
  await admin.connect();
  await assess();
  const { client } = await backend.newAccount();
  for (const table of ['webhook_endpoints', 'webhook_deliveries']) {
    const [{ row }] = await backend.sql(`select to_jsonb(t) as row from ${table} t`);
    const { data, error } = await client.from(table).select();
    expect(error?.code ?? data.length).toBeOneOf([NOT_ALLOWED, 0]);
    expect((await client.from(table).insert(plainColumns(row))).error.code).toBe(NOT_ALLOWED);
  }
});

test('no secret, address, answer or lead reaches the logs, and Mail lists no webhook', async () => {
  const crm = await admin.connect();
  const lines = [];
  for (const level of ['log', 'info', 'warn', 'error'])
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(' ')));
  onTestFinished(() => vi.restoreAllMocks());
  for (const answer of [answerWith(200), answerWith(400), (response) => response.destroy()]) {
    crm.answer = answer;
    await assess();
  }

  expect(lines.map((line) => JSON.parse(line).event)).toEqual(
    expect.arrayContaining(['webhook sent', 'webhook failed']),
  );
  for (const secret of [crm.secret, new URL(crm.url).pathname, 'receiver said', '@example.test'])
    expect(lines.join() + JSON.stringify(await admin.log())).not.toContain(secret);
  expect(await call(admin, 'admin_count_unsent_mail')).toBe(0);
});
