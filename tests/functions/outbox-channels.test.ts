// A second channel, made of nothing but what a new one needs: an object, and its line in the list.
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import adminResend from '../../netlify/functions/admin-resend.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { channels } from '../../netlify/lib/outbox/channels.ts';
import { deliverAgain, deliverQueued } from '../../netlify/lib/outbox/deliver.ts';
import { useBackend } from '../support/backend.ts';
import { call } from '../support/company.ts';
import { serverClient } from '../support/supabase.ts';

const backend = useBackend();
let carried, flight;

const pigeon = {
  name: 'pigeon',
  batchSize: 3,
  async send({ id, payload }) {
    await flight(payload);
    carried.push(id);
  },
  isFinal: (error) => error.message === 'No such loft',
  explain: (error) => error.message,
};

async function queue(channel, kind, count = 1, payload = {}) {
  const rows = await backend.sql(
    `insert into outbox (channel, kind, recipient, payload)
     select $1, $2, 'loft@example.test', $4 from generate_series(1, $3::integer) returning id`,
    channel,
    kind,
    count,
    JSON.stringify(payload),
  );
  return rows.map(({ id }) => id);
}

const queuePigeons = (count, payload) => queue('pigeon', 'pigeon.note', count, payload);
const rowOf = async (id) => (await backend.sql('select * from outbox where id = $1', id))[0];
const failWith = (message) => () => Promise.reject(new Error(message));

beforeAll(() => void channels.push(pigeon));
afterAll(() => void channels.pop());
beforeEach(async () => {
  [carried, flight] = [[], () => undefined];
  await backend.sql('delete from outbox');
});

test('two sweeps at once deliver each one once, and erase what it carried', async () => {
  const ids = await queuePigeons(20, { note: 'Soup is off' });
  const notes = new Set();
  flight = ({ note }) => notes.add(note);
  await Promise.all([sweep(), sweep()]);
  expect(carried.sort()).toEqual(ids.sort());
  expect([...notes]).toEqual(['Soup is off']);
  expect(await backend.sql('select distinct status, payload from outbox')).toEqual([
    { status: 'sent', payload: null },
  ]);
});

test('a failure waits its turn, a final one is given up, and either can be sent again', async () => {
  const [id] = await queuePigeons();
  flight = failWith('Fog');
  await deliverQueued(pigeon, id);
  await sweep();
  expect(await rowOf(id)).toMatchObject({ status: 'pending', attempts: 1, last_error: 'Fog' });

  flight = failWith('No such loft');
  await backend.sweepLater();
  expect(await rowOf(id)).toMatchObject({ status: 'error', attempts: 2 });

  flight = () => undefined;
  await deliverAgain(pigeon, id);
  expect(await rowOf(id)).toMatchObject({ status: 'sent', attempts: 1, last_error: null });
});

test('what a sender took and never reported comes due when its lease ends', async () => {
  const [id] = await queuePigeons();
  await backend.sql(`select claim_deliveries('pigeon', 1)`);
  await deliverAgain(pigeon, id);
  await sweep();
  expect(carried).toEqual([]);
  await backend.sweepLater();
  expect(carried).toEqual([id]);
});

test('an older backlog that does not move holds up no mail', async () => {
  await queuePigeons(12);
  const [mail] = await queue('mail', 'welcome');
  const fog = Promise.withResolvers();
  flight = () => fog.promise;

  const sweeping = sweep();
  await expect.poll(async () => (await rowOf(mail)).status, { timeout: 10_000 }).toBe('sent');
  expect(carried).toEqual([]);
  fog.resolve();
  expect((await sweeping).status).toBe(204);
});

test('mail’s functions and the admin’s lists know nothing of it', async () => {
  const [id] = await queuePigeons();
  await backend.sql(`update outbox set last_error = 'Fog', attempts = 3`);
  const before = await rowOf(id);
  const server = { client: serverClient(backend.local) };
  const admin = { client: await backend.adminClient() };

  expect(await call(server, 'claim_mail', { max_count: 5 })).toEqual([]);
  expect(await call(server, 'claim_mail', { max_count: 1, only_id: id })).toEqual([]);
  expect(await call(server, 'reclaim_mail', { mail_id: id })).toEqual([]);
  await call(server, 'mark_mail_sent', { mail_id: id });
  await call(server, 'mark_mail_failed', { mail_id: id, reason: 'Bounced' });
  await call(admin, 'admin_dismiss_mail', { mail_id: id });
  const headers = await backend.headersOf(admin.client);
  expect((await backend.call(adminResend, { body: { id }, headers })).status).toBe(404);
  expect(await rowOf(id)).toEqual(before);

  for (const list of ['stuck', 'unsent']) {
    expect(await call(admin, `admin_${list}_mail`, { page_size: 10 })).toEqual([]);
    expect(await call(admin, `admin_count_${list}_mail`)).toBe(0);
  }
  const record = await call(admin, 'admin_export_person', { address: before.recipient });
  expect(record.mail).toEqual([]);
});

test('it cannot take a kind of mail’s, to which mail’s rules would apply', async () => {
  await expect(queue('pigeon', 'coupon')).rejects.toThrow('outbox_channels_apart');
});
