import { expect, test } from 'vitest';
import submit from '../../netlify/functions/submit-assessment.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { submission } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { NO_SUCH_USER, SPENT_QUOTA } from '../support/smtp.ts';

const backend = useBackend();

async function submitOne() {
  const body = submission();
  const response = await backend.call(submit, { body });
  expect(response.status).toBe(200);
  const answer = await response.json();
  const state = async () => {
    const query =
      'select email_status, outbox.* from assessments a join outbox on outbox.id = mail_id where a.id = $1';
    return (await backend.sql(query, answer.id))[0];
  };
  return { answer, state, mails: () => backend.smtp.mailTo(body.restaurant.email) };
}

test('the mail has the score, the advice and both links, as HTML and as text', async () => {
  const { answer, mails, state } = await submitOne();
  const [mail] = mails();

  expect(mail.subject).toBe('Your MenuFluent report: 66.7 out of 100');
  for (const part of [mail.html.replace(/<\/?strong>/g, ''), mail.text]) {
    for (const expected of ['66.7', answer.reportUrl, answer.pdfUrl, ...answer.insights])
      expect(part).toContain(expected);
  }
  expect(await state()).toMatchObject({ email_status: 'sent', payload: null });
});

test('with SMTP down the lead is kept, and its mail goes out once when SMTP is back', async () => {
  await backend.smtp.stop();
  const { mails, state } = await submitOne();
  await backend.sweepLater();
  expect(await state()).toMatchObject({
    email_status: 'pending',
    attempts: 2,
    last_error: expect.stringContaining('ECONNREFUSED'),
  });

  await backend.smtp.start();
  await sweep();
  expect(mails(), 'it backs off').toEqual([]);

  await backend.sweepLater();
  await backend.sweepLater();
  expect(mails()).toHaveLength(1);
  expect(await state()).toMatchObject({ email_status: 'sent', last_error: null });
});

test.each([
  ['hangs', { hang: true }],
  ['answers 4xx', { refuseWith: 451 }],
])('a server that %s is tried again', async (_, fault) => {
  Object.assign(backend.smtp, fault);
  const { mails, state } = await submitOne();
  expect(await state()).toMatchObject({ email_status: 'pending', last_error: expect.any(String) });

  Object.assign(backend.smtp, { hang: false, refuseWith: undefined });
  await backend.sweepLater();
  expect(mails()).toHaveLength(1);
});

test.each([
  SPENT_QUOTA,
  { command: 'DATA', reply: '554 Message rejected: Email address is not verified' },
  { command: 'MAIL FROM', reply: '553 5.7.1 Sender is not allowed' },
  { command: 'RCPT TO', reply: '550 5.7.1 Relaying denied' },
])('$reply to $command is shown to the admin, and goes once it is mended', async (refusal) => {
  backend.smtp.refuseWith = refusal;
  const { mails } = await submitOne();
  const admin = await backend.adminClient();
  expect((await admin.rpc('admin_stuck_mail', { page_size: 10 })).data).toMatchObject([
    { status: 'pending', last_error: expect.stringContaining(refusal.reply) },
  ]);

  backend.smtp.refuseWith = undefined;
  await backend.sweepLater();
  expect(mails()).toHaveLength(1);
});

test('a recipient who does not exist is not tried again, and the reason is kept', async () => {
  backend.smtp.refuseWith = NO_SUCH_USER;
  const { mails, state } = await submitOne();
  backend.smtp.refuseWith = undefined;
  await backend.sweepLater();

  expect(mails()).toEqual([]);
  expect(await state()).toMatchObject({
    email_status: 'error',
    last_error: expect.stringContaining(NO_SUCH_USER.reply),
  });
});

test('sweeps that run at once send nothing twice', async () => {
  backend.smtp.refuseWith = 451;
  const waiting = await Promise.all(Array.from({ length: 30 }, submitOne));
  backend.smtp.refuseWith = undefined;
  await backend.sql('update outbox set next_attempt_at = now()');

  await Promise.all([sweep(), sweep(), sweep()]);
  expect(waiting.map(({ mails }) => mails().length)).toEqual(Array(30).fill(1));
});

test('a sweep that cannot reach the database says so', async () => {
  backend.databaseLink.down = true;
  expect((await sweep()).status).toBe(503);
});
