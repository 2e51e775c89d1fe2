import { beforeAll, beforeEach, expect, test } from 'vitest';
import coupon from '../../netlify/functions/admin-coupon.ts';
import confirm from '../../netlify/functions/confirm-coupon.ts';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import unsubscribe from '../../netlify/functions/unsubscribe.ts';
import { mail as mailChannel } from '../../netlify/lib/mail/channel.ts';
import { deliverAgain } from '../../netlify/lib/outbox/deliver.ts';
import { site } from '../../src/site.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { signUp } from '../support/forms.ts';
import { NO_SUCH_USER, SPENT_QUOTA } from '../support/smtp.ts';

const backend = useBackend();
let admin;

const act = async (action) =>
  backend.call(coupon, {
    body: { action, code: 'EARLY<3' },
    headers: await backend.headersOf(admin),
  });
const couponsTo = (email) =>
  backend.smtp.mailTo(email).filter(({ subject }) => subject.includes('coupon'));

const send = async () => (await (await act('send')).json()).queued;
const rpc = async (name, args) => (await admin.rpc(name, args).throwOnError()).data;
const progress = async () => (await rpc('admin_coupon_progress'))[0];
const lastMailTo = (email) => backend.smtp.mailTo(email).at(-1).text;
const linkIn = (text) => new URL(text.match(/http\S+\/confirm\S+/)[0]).search;
const follow = async (query) => (await backend.call(confirm, { query, body: {} })).status;

async function join(overrides) {
  const body = signUp(overrides);
  await backend.call(earlyAdopter, { body });
  return body.email;
}

beforeAll(async () => {
  admin = await backend.adminClient();
});

beforeEach(async () => {
  site.company.postalAddress = '1 Example Street, Testville';
  await backend.sql('delete from early_adopters');
});

test('with no postal address it previews, but sends nothing', async () => {
  site.company.postalAddress = '';
  const email = await join();
  expect((await (await act('preview')).json()).html).toContain('EARLY&lt;3');
  expect([(await act('test')).status, (await act('send')).status]).toEqual([409, 409]);
  await backend.sweepLater();
  expect(couponsTo(email)).toEqual([]);
});

test('a test goes to the admin alone, and a failed one says why', async () => {
  const email = await join();
  await act('test');
  expect(couponsTo(backend.local.admin.email)).toMatchObject([
    { subject: expect.stringMatching(/^\[Test\]/) },
  ]);
  expect(couponsTo(email)).toEqual([]);

  backend.smtp.refuseWith = 550;
  expect((await (await act('test')).json()).error).toContain('550 Not today');
});

test('each early adopter gets it once, however often it is sent', async () => {
  const emails = [await join(), await join({ role: 'Restaurant Employee' })];
  const answers = await Promise.all(
    [act('send'), act('send')].map(async (response) => (await response).json()),
  );
  expect(answers[0].queued + answers[1].queued).toBe(2);

  emails.push(await join());
  expect(await (await act('send')).json()).toEqual({ queued: 1 });
  await backend.sweepLater();
  expect(emails.map((email) => couponsTo(email).length)).toEqual([1, 1, 1]);
  expect(couponsTo(emails[0])[0].text).toMatch(/EARLY<3[^]*1 Example Street/);
});

test('unsubscribing takes a POST, can be repeated, and outlasts an erasure', async () => {
  const email = await join();
  await act('send');
  const header = (name) => couponsTo(email)[0].headerLines.find(({ key }) => key === name).line;
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const query = new URL(header('list-unsubscribe').match(/<(.*)>/)[1]).search;

  expect((await backend.call(unsubscribe, { query })).headers.get('location')).toContain(
    `/unsubscribe${query}`,
  );
  expect(await backend.sql('select * from unsubscribes')).toEqual([]);
  const post = async (link) =>
    (await backend.call(unsubscribe, { query: link, body: 'List-Unsubscribe=One-Click' })).status;
  expect([await post(query), await post(query), await post(`?token=${'0'.repeat(64)}`)]).toEqual([
    200, 200, 400,
  ]);

  await admin.rpc('admin_erase_person', { address: email }).throwOnError();
  await join({ email: email.toUpperCase() });
  expect(await (await act('send')).json()).toEqual({ queued: 0 });

  await backend.call(submit, { body: submission({ restaurant: { email }, marketingOptIn: true }) });
  const { data } = await admin.rpc('admin_assessments', {
    search: email,
    mail_status: '',
    page_size: 10,
  });
  expect(data).toMatchObject([{ marketing_opt_in: false }]);
});

test.each([
  ['was given up', NO_SUCH_USER],
  ['is being retried', SPENT_QUOTA],
  ['was dismissed', SPENT_QUOTA],
])(
  'a coupon that %s is not counted as sent, and the next send delivers one',
  async (fate, refusal) => {
    const email = await join();
    backend.smtp.refuseWith = refusal;
    await send();
    if (fate === 'was dismissed') {
      const [{ id }] = await rpc('admin_stuck_mail', { page_size: 1 });
      await rpc('admin_dismiss_mail', { mail_id: id });
    }
    expect(await progress()).toMatchObject({ failed: 1, sent: 0 });
    expect(await rpc('admin_coupon_audience')).toEqual([
      { waiting: 1, queued: 0, unsubscribed: 0 },
    ]);

    backend.smtp.refuseWith = undefined;
    expect((await Promise.all([send(), send()])).sort()).toEqual([0, 1]);
    await backend.sweepLater();
    expect(couponsTo(email)).toHaveLength(1);
    expect(await progress()).toMatchObject({ failed: 0, sent: 1 });
    expect(await rpc('admin_stuck_mail', { page_size: 1 })).toEqual([]);
  },
);

test('after an unsubscribe, only the mailbox’s owner can ask for the coupon again', async () => {
  const email = await join();
  await backend.call(submit, { body: submission({ restaurant: { email }, marketingOptIn: true }) });
  await rpc('admin_unsubscribe', { address: email });
  const answer = await backend.call(earlyAdopter, { body: signUp({ email }) });
  expect(Object.keys(await answer.json())).toEqual(['id']);
  const query = linkIn(lastMailTo(email));

  expect((await backend.call(confirm, { query })).status).toBe(405);
  expect([await follow(query.slice(0, -1)), await follow('')]).toEqual([400, 400]);
  expect(await send()).toBe(0);

  expect([await follow(query), await follow(query)]).toEqual([200, 200]);
  expect(await send()).toBe(1);
  expect(couponsTo(email)).toHaveLength(1);
  expect(
    await rpc('admin_assessments', { search: email, mail_status: '', page_size: 1 }),
    'the consent is to the coupon alone',
  ).toMatchObject([{ marketing_opt_in: false }]);
});

test('a second unsubscribe takes back a confirmation, and voids its link', async () => {
  const { email } = signUp();
  await rpc('admin_unsubscribe', { address: email });
  await join({ email });
  const query = linkIn(lastMailTo(email));
  await follow(query);
  expect(await progress()).toMatchObject({ waiting: 1 });

  await rpc('admin_unsubscribe', { address: email });
  expect([await follow(query), await send()]).toEqual([400, 0]);
  expect(await progress()).toMatchObject({ waiting: 0, unsubscribed: 1 });
});

test('someone erased who signs up again is told that they had it, and gets no second', async () => {
  const email = await join();
  await send();
  await rpc('admin_erase_person', { address: email });
  expect(await rpc('admin_export_person', { address: email })).toMatchObject({
    signUps: [],
    mail: [],
    hadCoupon: true,
  });
  for (const row of await backend.sql('select * from coupons_sent'))
    expect(row).toEqual({
      address_hash: expect.stringMatching(/^[\da-f]{32}$/),
      mail_in_flight: null,
    });

  await join({ email: email.toUpperCase() });
  expect(backend.smtp.received.at(-1).text).toContain('no other will follow');
  expect(backend.smtp.received.at(-1).text).not.toContain('We will email you');
  expect(await send()).toBe(0);
});

test('a coupon that fails in a sender’s hands, just after an erasure, is still owed', async () => {
  const email = await join();
  await backend.sql(`select queue_coupons('{}')`);
  const [{ id }] = await backend.sql(
    `select (claim_mail(1, id)).id from outbox where kind = 'coupon' and recipient = $1`,
    email,
  );
  await rpc('admin_erase_person', { address: email });
  await backend.sql(`select mark_mail_failed($1, 'Refused', 10)`, id);
  await join({ email });
  expect(await send()).toBe(1);
});

test('a welcome that the coupon overtakes does not promise it', async () => {
  const email = await join();
  const [{ id }] = await backend.sql(
    `update outbox set status = 'error', payload = '{}' where recipient = $1 returning id`,
    email,
  );
  await send();
  await deliverAgain(mailChannel, id);
  expect(lastMailTo(email)).toContain('no other will follow');
});

test.each([
  ['failed is owed it', `status = 'error', last_error = 'Refused'`, 1],
  ['was in a sender’s hands is not', `leased_until = now() + interval '1 minute'`, 0],
])('someone erased whose coupon %s', async (_, fate, queued) => {
  const email = await join();
  await backend.sql(`select queue_coupons('{}')`);
  await backend.sql(`update outbox set ${fate} where kind = 'coupon' and recipient = $1`, email);
  await rpc('admin_erase_person', { address: email });
  await join({ email });
  expect(await send()).toBe(queued);
});
