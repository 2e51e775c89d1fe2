import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import resend from '../../netlify/functions/admin-resend.ts';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import submit from '../../netlify/functions/submit-assessment.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { submission, uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { signUp } from '../support/forms.ts';

const HOUR = 60 * 60 * 1000;
const backend = useBackend();
let rpc, headers, email;

const post = async (handler, body) => (await backend.call(handler, { body })).json();
const assess = (rest) => post(submit, submission({ restaurant: { email }, ...rest }));
const join = (rest) => post(earlyAdopter, signUp({ email, ...rest }));
const times = (count, action) => Promise.all(Array.from({ length: count }, () => action()));
const laterMail = () => backend.smtp.mailTo(email).slice(3);
const unsent = () => rpc('admin_unsent_mail', { page_size: 50 });
const states = async () => (await unsent()).map(({ state }) => state);

async function aDayPasses() {
  await backend.sql(`update rate_limits set resets_at = resets_at - interval '24 hours'`);
  await backend.sql(
    `update outbox set next_attempt_at = next_attempt_at - interval '24 hours 1 second',
       created_at = created_at - interval '24 hours'`,
  );
}

beforeAll(async () => {
  const admin = await backend.adminClient();
  headers = await backend.headersOf(admin);
  rpc = async (name, args) => (await admin.rpc(name, args).throwOnError()).data;
});

beforeEach(async () => {
  await backend.sql('delete from outbox');
  email = uniqueEmail();
  for (const answer of await times(3, assess)) expect(answer).not.toHaveProperty('mailHeldUntil');
});

test('the newest mail of each kind waits for the next day, and its form is told', async () => {
  const answers = [await assess(), await join(), await assess()];
  for (const { mailHeldUntil } of answers) {
    expect(mailHeldUntil % HOUR).toBe(0);
    expect(Math.abs(mailHeldUntil - Date.now() - 24.5 * HOUR)).toBeLessThan(0.6 * HOUR);
  }
  await backend.sweepLater();
  expect(laterMail(), 'the limit is asked again, whatever the due time says').toEqual([]);

  await aDayPasses();
  await times(3, sweep);
  expect(laterMail()).toHaveLength(2);
  const text = laterMail().reduce((all, mail) => all + mail.text, '');
  expect(text).toContain('coupon for 3 free months');
  expect(text).toContain(answers[2].reportUrl);
  expect(text).not.toContain(answers[0].reportUrl);
  expect(
    await backend.sql('select email_status from assessments where id = $1', answers[2].id),
  ).toEqual([{ email_status: 'sent' }]);
});

test('held mail counts against the day it goes out in, with forms and sweeps at once', async () => {
  await times(6, assess);
  expect(await states()).toEqual(['held', ...Array(5).fill('superseded')]);

  await aDayPasses();
  await sweep();
  await Promise.all([times(6, assess), times(3, sweep)]);
  expect(laterMail()).toHaveLength(3);
  expect((await states()).filter((state) => state === 'held')).toHaveLength(1);
});

test.each([
  ['an assessment', assess],
  ['a sign-up', join],
])('a repeat of %s is told the same, and replaces nothing', async (_, send) => {
  const submissionId = randomUUID();
  const first = await send({ submissionId });
  expect(first.mailHeldUntil).toBeDefined();
  expect(await send({ submissionId })).toEqual(first);
  expect(await states()).toEqual(['held']);
});

test('the limit does not betray whether an address had signed up', async () => {
  const heldAnswers = async () => {
    const held = [];
    for (const send of [join, assess, assess, assess, join])
      held.push('mailHeldUntil' in (await send()));
    return held;
  };
  await aDayPasses();
  const asNewcomer = await heldAnswers();
  await backend.sql('delete from outbox');
  await aDayPasses();
  expect(await heldAnswers()).toEqual(asNewcomer);
  expect(asNewcomer).toEqual([false, false, false, true, true]);
});

test.each([
  [
    'an unsubscribe drops the promise of a coupon, but not a report',
    'admin_unsubscribe',
    [/report/],
  ],
  ['an erasure drops all that is held', 'admin_erase_person', []],
])('%s', async (_, action, subjects) => {
  await Promise.all([assess(), join()]);
  await rpc(action, { address: email.toUpperCase() });
  await aDayPasses();
  await sweep();
  expect(laterMail().map(({ subject }) => subject)).toEqual(
    subjects.map((subject) => expect.stringMatching(subject)),
  );
});

test('held and replaced mail is listed, and is stuck only if the sweep misses it', async () => {
  await times(2, assess);
  await backend.sql(`update outbox set created_at = now() - interval '5 hours'`);
  expect(await unsent()).toMatchObject([
    { state: 'held', last_error: expect.stringContaining('daily limit') },
    { state: 'superseded', last_error: expect.stringContaining('took its place') },
  ]);
  expect(await rpc('admin_count_stuck_mail')).toBe(0);

  await backend.sql(`update outbox set next_attempt_at = now() - interval '1 hour'`);
  await backend.sql(
    `update outbox set superseded_at = superseded_at - interval '8 days' where superseded_at is not null`,
  );
  expect(await states()).toEqual(['overdue']);
  expect([await rpc('admin_count_stuck_mail'), await rpc('admin_count_unsent_mail')]).toEqual([
    1, 1,
  ]);
});

test('an admin can send held or replaced mail at once, or give it up, and it stays so', async () => {
  await times(2, assess);
  for (const { id } of await unsent()) {
    const response = await backend.call(resend, { body: { id }, headers });
    expect(await response.json()).toEqual({ sent: true, reason: null });
  }
  await assess();
  await rpc('admin_dismiss_mail', { mail_id: (await unsent())[0].id });

  await aDayPasses();
  await sweep();
  expect(laterMail()).toHaveLength(2);
  expect(await unsent()).toEqual([]);
});
