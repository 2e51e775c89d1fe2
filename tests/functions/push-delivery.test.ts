// Every address here is that of a server which the test started on loopback.
import { expect, test } from 'vitest';
import sendNow from '../../netlify/functions/notices.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { deliverNoticesAfter } from '../../netlify/lib/outbox/notices.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { call, newCompany } from '../support/company.ts';
import { useNotices, withSettings } from '../support/notices.ts';
import { startPushService, subscribe } from '../support/push.ts';
import { NO_SUCH_USER, SPENT_QUOTA } from '../support/smtp.ts';
import { startReceiver } from '../support/webhooks.ts';

const backend = useBackend({ ALLOW_PRIVATE_WEBHOOKS: 'true' });
const scene = useNotices(backend);
const { notify, deliver, queued, endpoints, mailTo } = scene;

const phoneOf = (person, status, service = scene.service) =>
  subscribe(backend, person, service.newPhone(status));

test('the sweep’s push is signed with the site’s key, and the phone decrypts it', async () => {
  const phone = await phoneOf(scene.server);
  await notify(scene.server);
  expect((await sweep()).status).toBe(204);

  expect(phone.messages).toMatchObject([
    { body: expect.stringContaining('Phở Đức’s 🍷'), url: '/app', lang: 'en' },
  ]);
  const [{ headers, vapid }] = phone.requests;
  expect(vapid).toMatchObject({
    key: backend.local.vapid.publicKey,
    aud: scene.service.url,
    sub: 'mailto:team@menufluent.test',
  });
  expect(vapid.exp * 1000 - Date.now()).toSatisfy((ms) => ms > 0 && ms < 86_400_000);
  expect(Number(headers.ttl)).toSatisfy((seconds) => seconds > 3400 && seconds <= 3600);
  expect([await queued(), mailTo(scene.server)]).toEqual([[], []]);
});

test('two sweeps at once send each notice once, over several batches', async () => {
  const phone = await phoneOf(scene.server);
  await notify(scene.server, { copies: 230 });
  await notify(scene.company.director, { copies: 20 });
  await Promise.all([deliver(), deliver()]);
  expect([phone.messages.length, mailTo(scene.company.director).length]).toEqual([230, 20]);
});

test.each([404, 410])('a %i drops the subscription, and one mail goes instead', async (status) => {
  const elsewhere = await startPushService();
  await phoneOf(scene.server, status);
  await phoneOf(await scene.again(scene.server), status);
  await phoneOf(await scene.again(scene.server), status, elsewhere);
  await notify(scene.server);
  await deliver();
  expect([await endpoints(), await queued()]).toEqual([[], []]);
  expect(mailTo(scene.server)).toHaveLength(1);
});

test.each([
  ['first', 201, 503],
  ['last', 503, 410],
])('no mail goes when one phone of two gets it, %s', async (_, keptStatus, lostStatus) => {
  const kept = await phoneOf(scene.server, keptStatus);
  const lost = await phoneOf(await scene.again(scene.server), lostStatus);
  await notify(scene.server);
  await deliver();
  [kept.status, lost.status] = [201, 410];
  await deliver();
  expect(kept.messages).toHaveLength(1);
  expect(await endpoints()).toEqual([kept.subscription.endpoint]);
  expect([await queued(), mailTo(scene.server)]).toEqual([[], []]);
});

test.each([
  [503, {}, 4],
  [429, { 'Retry-After': '3600' }, 1],
  [403, {}, 1],
])(
  'after a %i with %j, %i times, mail goes and the phone is kept',
  async (status, headers, tries) => {
    const phone = Object.assign(await phoneOf(scene.server, status), { headers });
    await notify(scene.server);
    for (let sweeps = 0; sweeps < 5; sweeps++) await deliver();
    expect(phone.requests).toHaveLength(tries);
    expect(mailTo(scene.server)).toHaveLength(1);
    expect(await endpoints()).toHaveLength(1);
  },
);

test('a redirect is not followed', async () => {
  const target = await startReceiver();
  const phone = await phoneOf(scene.server, 307);
  phone.headers = { Location: target.url };
  await notify(scene.server);
  await deliver();
  expect([phone.requests.length, target.connections]).toEqual([1, 0]);
});

test.each(['https://127.0.0.1', 'https://localhost', 'http://127.0.0.1'])(
  'by default nothing connects to %s, and mail goes instead',
  async (host) => {
    const receiver = await startReceiver();
    const phone = scene.service.newPhone();
    phone.subscription.endpoint = `${host}:${receiver.port}/send`;
    await subscribe(backend, scene.server, phone);
    withSettings({ ALLOW_PRIVATE_WEBHOOKS: false });
    await notify(scene.server);
    await deliver();
    expect([receiver.connections, mailTo(scene.server).length]).toEqual([0, 1]);
  },
);

test('a site that has lost its keys sends mail, and keeps the subscriptions', async () => {
  const phone = await phoneOf(scene.server);
  withSettings({ VAPID_PRIVATE_KEY: undefined });
  await notify(scene.server);
  await deliver();
  expect([phone.requests.length, mailTo(scene.server).length]).toEqual([0, 1]);
  expect(await endpoints()).toHaveLength(1);
});

test('a silent push service holds up no other, nor mail, even of what is queued meanwhile', async () => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  const slow = Object.assign(await phoneOf(scene.server, 201, await startPushService()), { held });
  const colleague = await scene.company.hire();
  const quick = await phoneOf(colleague);
  await notify(scene.server);

  const sweeping = deliverNoticesAfter(async () => {
    await expect.poll(() => slow.requests.length).toBe(1);
    await notify(colleague, { copies: 101 });
    await notify(scene.company.director);
  });
  await expect.poll(() => quick.messages.length).toBe(101);
  await expect.poll(() => mailTo(scene.company.director).length).toBe(1);
  expect(await queued()).toContainEqual({ kind: 'push.reminder', attempts: 1 });
  release();
  await sweeping;
});

test('a chore that fails is reported, and stops no delivery', async () => {
  await notify(scene.server);
  await expect(deliverNoticesAfter(() => Promise.reject(new Error('Broken')))).rejects.toThrow(
    'Broken',
  );
  expect(mailTo(scene.server)).toHaveLength(1);
});

test('a nudge goes ahead of a backlog of reminders', async () => {
  await notify(scene.server, { copies: 20 });
  await notify(scene.server, { topic: 'nudge', facts: { from: 'Ana' } });
  const [{ claimed }] = await backend.sql(`select claim_notices('staff-mail', 1)::text as claimed`);
  expect(JSON.parse(claimed).notices).toMatchObject([{ kind: 'staff-mail.nudge' }]);
});

test.each([
  ['it has expired', () => backend.sql('update outbox set expires_at = now()')],
  ['they left', ({ server }) => call(server, 'leave_company')],
  [
    'they no longer work there',
    ({ server }) => backend.sql('delete from assignments where member_id = $1', server.id),
  ],
  [
    'they turned reminders off',
    ({ server, company: { restaurant } }) =>
      call(server, 'choose_reminders', { restaurant, days: [], time_of_day: '15:00' }),
  ],
  [
    'they deleted the account',
    ({ server }) => call(server, 'delete_account', { email: server.email }),
  ],
  [
    'the company was deleted',
    ({ company }) => call(company.director, 'delete_company', { name: company.name }),
  ],
])('nothing is sent or kept once %s', async (_, change) => {
  await notify(scene.server, { copies: 9 });
  const phone = await phoneOf(scene.server);
  await notify(scene.server);
  await change(scene);
  await deliver();
  expect([phone.requests, mailTo(scene.server), await queued()]).toEqual([[], [], []]);
});

test('a mail that someone stopped is not sent, even in place of a push', async () => {
  await backend.sql(
    `update members set stopped_mail = '{reminder}' where id = $1`,
    scene.server.id,
  );
  await notify(scene.server);
  const phone = await phoneOf(scene.server, 410);
  await notify(scene.server);
  await deliver();
  expect([phone.requests.length, mailTo(scene.server), await queued()]).toEqual([1, [], []]);
});

test('staff mail is retried apart from the leads’, off their allowance and their list', async () => {
  backend.smtp.refuseWith = SPENT_QUOTA;
  await notify(scene.server, { copies: 4 });
  await deliver();
  expect(await queued()).toEqual(Array(4).fill({ kind: 'staff-mail.reminder', attempts: 1 }));
  expect(await backend.sql('select id from private.unsent_mail()')).toEqual([]);

  backend.smtp.refuseWith = undefined;
  await deliver();
  const body = submission();
  body.restaurant.email = scene.server.email;
  await backend.call(submit, { body });
  expect(mailTo(scene.server)).toHaveLength(5);

  backend.smtp.refuseWith = NO_SUCH_USER;
  await notify(scene.server);
  await deliver();
  expect(await queued()).toEqual([]);
});

test('a manager sends their own company’s notices now, and nobody else can', async () => {
  const phone = await phoneOf(scene.server);
  await notify(scene.server);
  await notify(scene.company.director);
  const statusFor = async ({ client }) =>
    (await backend.call(sendNow, { body: {}, headers: await backend.headersOf(client) })).status;

  expect((await backend.call(sendNow, { body: {} })).status).toBe(401);
  expect(await statusFor(scene.server)).toBe(403);
  expect(await statusFor((await newCompany(backend.newAccount)).director)).toBe(202);
  expect(await queued()).toHaveLength(2);
  expect(await statusFor(await scene.company.hire('manager'))).toBe(202);
  expect([phone.messages.length, mailTo(scene.company.director).length]).toEqual([1, 1]);
});

test('staff mail outlasts a mail server that is down', async () => {
  await backend.smtp.stop();
  await notify(scene.server, { copies: 9 });
  await deliver().finally(backend.smtp.start);
  expect(await queued()).toHaveLength(9);
  await deliver();
  expect(mailTo(scene.server)).toHaveLength(9);
});
