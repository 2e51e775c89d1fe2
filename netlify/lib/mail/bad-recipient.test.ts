import { expect, test } from 'vitest';
import { isBadRecipient } from './bad-recipient.ts';

test.each([
  ['RCPT TO', '550 5.1.1 <a@b.test>: Recipient address rejected', true],
  ['RCPT TO', '550-5.1.1 No such account\n550 5.1.1 Check for typos', true],
  ['RCPT TO', '556 5.1.10 The domain takes no mail', true],
  ['RCPT TO', '553 5.1.8 Domain of sender address does not exist', false],
  ['RCPT TO', '501 5.1.7 Bad sender address syntax', false],
  ['RCPT TO', '550 5.1.0 <a@b.test>: Sender address rejected: User unknown', false],
  ['RCPT TO', '554 5.7.1 Relay access denied for 10.5.1.1', false],
  ['RCPT TO', '550 Not today', false],
  ['RCPT TO', '450 4.1.1 Try later', false],
  ['MAIL FROM', '550 5.1.0 Not a verified sender', false],
  ['DATA', '550 5.1.1 Rejected', false],
  ['AUTH PLAIN', '535 5.7.8 Wrong password', false],
])('%s answered %j is final: %s', (command, response, isFinal) => {
  expect(isBadRecipient({ command, response })).toBe(isFinal);
});
