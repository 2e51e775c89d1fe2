import { expect, test } from 'vitest';
import { MAX_ATTEMPTS, retryDelay } from './retry-policy.ts';

test('the delay doubles up to an hour, and then the mail is given up', () => {
  const delays = [1, 2, 3, 20, MAX_ATTEMPTS].map((attempts) =>
    retryDelay(attempts, new Error('down')),
  );
  expect(delays).toEqual([10, 20, 40, 3600, undefined]);
});

test.each([
  ['RCPT TO', '550 5.1.1 <a@b.test>: Recipient address rejected', undefined],
  ['RCPT TO', '550-5.1.1 No such account\n550 5.1.1 Check for typos', undefined],
  ['RCPT TO', '556 5.1.10 The domain takes no mail', undefined],
  ['RCPT TO', '553 5.1.8 Domain of sender address does not exist', 10],
  ['RCPT TO', '501 5.1.7 Bad sender address syntax', 10],
  ['RCPT TO', '550 5.1.0 <a@b.test>: Sender address rejected: User unknown', 10],
  ['RCPT TO', '554 5.7.1 Relay access denied for 10.5.1.1', 10],
  ['RCPT TO', '550 Not today', 10],
  ['RCPT TO', '450 4.1.1 Try later', 10],
  ['MAIL FROM', '550 5.1.0 Not a verified sender', 10],
  ['DATA', '550 5.1.1 Rejected', 10],
  ['AUTH PLAIN', '535 5.7.8 Wrong password', 10],
])('%s answered %j waits %s seconds', (command, response, delay) => {
  expect(retryDelay(1, { command, response })).toBe(delay);
});
