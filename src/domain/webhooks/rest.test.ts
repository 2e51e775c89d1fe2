import { expect, test } from 'vitest';
import { restSeconds } from './rest.ts';

const NOW = Date.parse('2027-01-04T12:00:00Z');

test.each([
  [200, '30', undefined],
  [500, undefined, undefined],
  [429, undefined, 10],
  [504, 'soon', 10],
  [429, '0', 10],
  [503, '120', 120],
  [503, '9'.repeat(400), 3600],
  [503, 'Mon, 04 Jan 2027 12:05:00 GMT', 300],
  [503, 'Mon, 04 Jan 2027 11:00:00 GMT', undefined],
])('%s with Retry-After %s', (status, retryAfter, seconds) => {
  expect(restSeconds(status, retryAfter, NOW)).toBe(seconds);
});
