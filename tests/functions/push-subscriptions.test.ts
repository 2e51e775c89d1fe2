import { expect, test } from 'vitest';
import push from '../../netlify/functions/push.ts';
import { MAX_SUBSCRIPTIONS } from '../../netlify/lib/push/subscription.ts';
import { useBackend } from '../support/backend.ts';
import { call } from '../support/company.ts';
import { useNotices, withSettings } from '../support/notices.ts';
import { offer, subscribe } from '../support/push.ts';

const backend = useBackend({ ALLOW_PRIVATE_WEBHOOKS: 'true' });
const scene = useNotices(backend);
const { endpoints } = scene;

const phoneOf = (person) => subscribe(backend, person, scene.service.newPhone());

test('the site gives its public key, or says that it has none', async () => {
  const answer = async () => (await backend.call(push)).json();
  expect(await answer()).toEqual({ publicKey: backend.local.vapid.publicKey });
  withSettings({ VAPID_PUBLIC_KEY: undefined, VAPID_PRIVATE_KEY: undefined });
  expect(await answer()).toEqual({ publicKey: null });
  const { subscription } = scene.service.newPhone();
  expect((await offer(backend, scene.server, subscription)).status).toBe(409);
});

// These addresses are only ever values: none is saved, and no notice is queued.
test('a subscription that no browser would make is refused, by its field', async () => {
  withSettings({ ALLOW_PRIVATE_WEBHOOKS: false });
  const sound = { ...scene.service.newPhone().subscription, endpoint: 'https://push.test/a' };
  for (const fault of [
    { endpoint: scene.service.url },
    { endpoint: 'ftp://push.test/a' },
    { endpoint: 'https://user:password@push.test/a' },
    { endpoint: 'https://push.test/\0\ud83c' },
    { endpoint: `https://push.test/${'a'.repeat(2000)}` },
    { endpoint: null },
    { p256dh: sound.p256dh.slice(1) },
    { p256dh: 'B'.repeat(87) },
    { auth: 'short' },
  ]) {
    const response = await offer(backend, scene.server, { ...sound, ...fault });
    expect([response.status, Object.keys((await response.json()).fields)]).toEqual([
      400,
      Object.keys(fault),
    ]);
  }
  expect((await backend.call(push, { body: sound })).status).toBe(401);
  expect((await offer(backend, await backend.newAccount(), sound)).status).toBe(403);
  expect(await endpoints()).toEqual([]);
});

test.each([
  ['turning it off', ({ server }) => call(server, 'end_push_subscription'), 1],
  ['signing out', ({ server }) => server.client.auth.signOut({ scope: 'local' }), 1],
  ['signing out everywhere', ({ server }) => server.client.auth.signOut({ scope: 'global' }), 0],
  [
    'deactivation',
    ({ server, company }) =>
      call(company.director, 'set_member_active', { member: server.id, active: false }),
    0,
  ],
  ['leaving', ({ server }) => call(server, 'leave_company'), 0],
  [
    'deleting the account',
    ({ server }) => call(server, 'delete_account', { email: server.email }),
    0,
  ],
  [
    'deleting the company',
    ({ company }) => call(company.director, 'delete_company', { name: company.name }),
    0,
  ],
])('%s ends it', async (_, end, othersLeft) => {
  await phoneOf(scene.server);
  const other = await phoneOf(await scene.again(scene.server));
  await end(scene);
  expect(await endpoints()).toEqual(Array(othersLeft).fill(other.subscription.endpoint));
});

test('a repeat or a renewed token changes nothing, and a new address replaces the old', async () => {
  const phone = await phoneOf(scene.server);
  await scene.notify(scene.server);
  expect((await scene.server.client.auth.refreshSession()).error).toBeNull();
  await subscribe(backend, scene.server, phone);
  await scene.deliver();
  expect(phone.messages).toHaveLength(1);

  const rotated = await phoneOf(scene.server);
  expect(await endpoints()).toEqual([rotated.subscription.endpoint]);
});

test('a shared phone moves to whoever is signed in, and gets nothing that was queued for the other', async () => {
  const phone = await phoneOf(scene.server);
  await scene.notify(scene.server);
  await subscribe(backend, scene.company.director, phone);
  await scene.deliver();
  expect([phone.messages.length, scene.mailTo(scene.server).length]).toEqual([0, 1]);
  await scene.notify(scene.company.director);
  await scene.deliver();
  expect(phone.messages).toHaveLength(1);
});

test('past the limit, the oldest makes room', async () => {
  const phones = [];
  for (let count = 0; count <= MAX_SUBSCRIPTIONS; count++)
    phones.push(await phoneOf(await scene.again(scene.server)));
  const newest = phones.slice(1).map(({ subscription }) => subscription.endpoint);
  expect((await endpoints()).sort()).toEqual(newest.sort());
});

test('exports say that there is one, and nobody can read its address or keys', async () => {
  const { subscription } = await phoneOf(scene.server);
  async function exported(person, name) {
    const pages = [await call(person, name)];
    while (pages.at(-1).next) pages.push(await call(person, name, { bookmark: pages.at(-1).next }));
    expect(pages.find(({ part }) => part === 'push_subscriptions').rows).toMatchObject([
      { member_id: scene.server.id, service: new URL(scene.service.url).host },
    ]);
    return pages;
  }
  const { director } = scene.company;
  const readable = JSON.stringify([
    await exported(scene.server, 'export_account_page'),
    await exported(director, 'export_company_page'),
    await call(director, 'export_company'),
    await director.client.from('push_addresses').select(),
  ]);
  for (const secret of Object.values(subscription)) expect(readable).not.toContain(secret);
});
