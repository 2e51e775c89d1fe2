import { afterAll, beforeAll, expect, test } from 'vitest';
import { signUp } from '../support/forms.ts';
import { MIGRATIONS, openOldDatabase } from '../support/released-database.ts';

const FIRST_WITH_HELD_MAIL = '20261226004001';
let database;

const sql = (text, ...values) => database.sql(text, ...values);
const addressOf = (name) => `${name}@example.test`;
const unsubscribe = (name) => sql('select unsubscribe(unsubscribe_token($1))', addressOf(name));

async function join(name) {
  // The embedded clock counts milliseconds, and these rows are told apart by their times.
  await sql('select pg_sleep(0.002)');
  const caps = { ip_key: 'ip', per_hour: 100, recipient_key: `mail:${name}` };
  await sql('select sign_up_early_adopter($1, $2)', signUp({ email: addressOf(name) }), caps);
}

async function queueReports(name, count) {
  for (let number = 1; number <= count; number++) {
    await sql('select pg_sleep(0.002)');
    const values = [addressOf(name), `mail:${name}`, { number }];
    await sql(`select private.queue_capped_mail('report', $1, $2, $3)`, ...values);
  }
}

const onCoupon = (name, call) =>
  sql(`select ${call} from outbox where kind = 'coupon' and recipient = $1`, addressOf(name));

beforeAll(async () => {
  database = await openOldDatabase(MIGRATIONS.filter((file) => file < FIRST_WITH_HELD_MAIL));

  await join('long-ago');
  await sql(`select queue_coupons('{}')`);
  await sql(`update early_adopters set coupon_queued_at = now() - interval '200 days'`);
  await sql('delete from outbox');
  for (const name of ['sent', 'failed', 'retrying', 'queued', 'dropped']) await join(name);
  await sql(`select queue_coupons('{}')`);
  await onCoupon('sent', 'mark_mail_sent(id)');
  await onCoupon('failed', `mark_mail_failed(id, '550 Quota')`);
  await onCoupon('retrying', `mark_mail_failed(id, '451 Later', 10)`);
  await unsubscribe('dropped');
  await unsubscribe('returned');
  for (const name of ['returned', 'newcomer']) await join(name);

  await queueReports('yesterday', 4);
  await sql(`update rate_limits set resets_at = now() where key = 'mail:yesterday'`);
  await queueReports('today', 5);
  await database.upgrade();
});

afterAll(() => database.close());

test('coupons from before stand where they really got to, and a send reaches those owed', async () => {
  const rows = await sql(
    `select split_part(email, '@', 1) as name, coupon.state
     from private.coupon_states() coupon join early_adopters using (id)`,
  );
  expect(Object.fromEntries(rows.map(({ name, state }) => [name, state]))).toEqual({
    'long-ago': 'sent',
    sent: 'sent',
    failed: 'failed',
    retrying: 'failed',
    queued: 'sending',
    dropped: 'unsubscribed',
    returned: 'unsubscribed',
    newcomer: 'waiting',
  });
  expect(await sql(`select queue_coupons('{}') as queued`)).toEqual([{ queued: 3 }]);
});

test('someone who had signed up after unsubscribing is asked to confirm', async () => {
  expect(
    await sql(
      `select recipient, confirm_coupon((payload ->> 'token')::uuid) as works from outbox where kind = 'confirm-coupon'`,
    ),
  ).toEqual([{ recipient: addressOf('returned'), works: true }]);
});

test('the newest mail that today’s limit refused is held, and an earlier day’s is left', async () => {
  expect(
    await sql(
      `select (payload ->> 'number')::integer as number, state, held_for
       from private.unsent_mail() join outbox using (id) where kind = 'report' order by created_at`,
    ),
  ).toEqual([
    { number: 4, state: 'error', held_for: null },
    { number: 4, state: 'superseded', held_for: null },
    { number: 5, state: 'held', held_for: 'mail:today' },
  ]);
});
