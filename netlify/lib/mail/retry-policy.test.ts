import { expect, test } from 'vitest';
import { MAX_ATTEMPTS, retryDelay } from './retry-policy.ts';

test('the delay doubles up to an hour, and then the mail is given up', () => {
  const delays = [1, 2, 3, 20, MAX_ATTEMPTS].map((attempts) =>
    retryDelay(attempts, new Error('down')),
  );
  expect(delays).toEqual([10, 20, 40, 3600, undefined]);
});

test('a refused recipient is final, but our own wrong password is not', () => {
  expect(retryDelay(1, { responseCode: 550, command: 'RCPT TO' })).toBeUndefined();
  expect(retryDelay(1, { responseCode: 535, command: 'AUTH PLAIN' })).toBe(10);
});
