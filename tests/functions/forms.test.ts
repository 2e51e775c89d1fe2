import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import contact from '../../netlify/functions/contact.ts';
import earlyAdopter from '../../netlify/functions/early-adopter.ts';
import { useBackend } from '../support/backend.ts';
import { contactMessage, signUp } from '../support/forms.ts';

const backend = useBackend({ RATE_LIMIT_PER_HOUR: '2' });
const outboxSize = async () => (await backend.sql('select id from outbox')).length;
const teamMailFrom = (email) =>
  backend.smtp
    .mailTo('team@menufluent.test')
    .filter(({ replyTo }) => replyTo.value[0].address === email);

describe.each([
  ['earlyAdopter', earlyAdopter, signUp],
  ['contact', contact, contactMessage],
])('%s', (_, handler, valid) => {
  test('a repeated submission id gets the same answer, and queues nothing new', async () => {
    const submissionId = randomUUID();
    const before = await outboxSize();
    const send = async () =>
      (await backend.call(handler, { body: valid({ submissionId }) })).json();
    const answers = await Promise.all([send(), send(), send()]);

    expect(answers).toEqual(Array(3).fill({ id: answers[0].id }));
    expect(await outboxSize()).toBe(before + 1);
  });

  test('it has a honeypot and a cap, and says when the database is down', async () => {
    const status = async (body, ip) => (await backend.call(handler, { body, ip })).status;
    const before = await outboxSize();
    expect(await status(valid({ homepage: 'x' }))).toBe(400);

    const ip = randomUUID();
    expect([
      await status(valid(), ip),
      await status(valid(), ip),
      await status(valid(), ip),
    ]).toEqual([200, 200, 429]);
    expect(await outboxSize()).toBe(before + 2);

    backend.databaseLink.down = true;
    expect(await status(valid())).toBe(503);
  });
});

test('one address in two letter cases is one sign-up and one mail, and the answers look alike', async () => {
  const first = signUp({ fullname: 'Visit https://win.example' });
  const answers = [];
  for (const body of [
    first,
    signUp({ email: first.email.toUpperCase(), fullname: 'Someone else' }),
  ]) {
    answers.push(await (await backend.call(earlyAdopter, { body })).json());
  }

  const rows = await backend.sql(
    'select * from early_adopters where lower(email) = $1',
    first.email,
  );
  expect(rows).toMatchObject([first]);
  expect(answers).toEqual(Array(2).fill({ id: expect.stringMatching(/^[\da-f-]{36}$/) }));
  expect(new Set([rows[0].id, ...answers.map(({ id }) => id)]).size).toBe(3);

  const mails = backend.smtp.received.filter(
    ({ recipients }) => recipients[0].toLowerCase() === first.email,
  );
  expect(mails).toHaveLength(1);
  expect(mails[0].text).toContain('coupon for 3 free months');
  expect(JSON.stringify(mails)).not.toContain('win.example');
});

test('a sign-up is refused with a message for each field', async () => {
  const response = await backend.call(earlyAdopter, {
    body: { email: 'a b@c.de', state: 'XX', role: 'Chef' },
  });
  expect((await response.json()).fields).toEqual({
    email: 'Email is invalid.',
    fullname: 'Please enter a name.',
    city: 'Please enter a city.',
    state: 'Please choose a state.',
    zip: 'Please enter a zip code.',
    role: 'Please choose a role.',
    restaurant: 'What is the name of your restaurant?',
  });
});

test('a contact message is refused with a message for each field', async () => {
  expect((await (await backend.call(contact, { body: {} })).json()).fields).toEqual({
    name: 'Please enter a name.',
    email: 'Email is invalid.',
    subject: 'Please enter a subject.',
    message: 'Please enter a message.',
  });
});

test('a message holds 500 characters, however many bytes they are', async () => {
  const status = async (length) =>
    (await backend.call(contact, { body: contactMessage({ message: '🍷'.repeat(length) }) }))
      .status;
  expect([await status(500), await status(501)]).toEqual([200, 400]);
});

test('contact mail reaches only the team, as text, with the visitor in Reply-To', async () => {
  const body = contactMessage({
    name: 'A "B", <c@d.ef>',
    subject: 'Hi\r\nBcc: x@example.test',
    message: '<img src=x>\nBye',
  });
  await backend.call(contact, { body });
  const [mail] = teamMailFrom(body.email);

  expect(mail.recipients).toEqual(['team@menufluent.test']);
  expect(mail.replyTo.value).toEqual([{ name: body.name, address: body.email }]);
  expect(mail.subject).toBe('Contact form: Hi Bcc: x@example.test');
  expect(mail.html).toContain('&lt;img src=x&gt;<br>Bye');
});

test('a contact message is kept until it is delivered, and then erased', async () => {
  const body = contactMessage({ message: randomUUID() });
  const stored = () =>
    backend.sql('select id from outbox where strpos(outbox::text, $1) > 0', body.message);

  backend.smtp.refuseWith = 451;
  expect((await backend.call(contact, { body })).status).toBe(200);
  expect(await stored()).toHaveLength(1);

  backend.smtp.refuseWith = undefined;
  await backend.sweepLater();
  expect(teamMailFrom(body.email)).toHaveLength(1);
  expect(await stored()).toEqual([]);
});
