import { expect, test } from 'vitest';
import { MAX_ATTEMPTS, retryDelay } from './retry-policy.ts';

test('the delay doubles up to an hour, and then the delivery is given up', () => {
  expect([1, 2, 3, 20, MAX_ATTEMPTS].map(retryDelay)).toEqual([10, 20, 40, 3600, undefined]);
});
