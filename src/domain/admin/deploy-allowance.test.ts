import { expect, test } from 'vitest';
import { describeAllowance } from './deploy-allowance.ts';

test.each([
  [3, 10, null, /^3 of 10 automatic deploys used in the last 30 days\.$/],
  [10, 10, Date.UTC(2027, 0, 15, 2, 5), /The next is possible on January 14 at 9:05\sPM EST\.$/],
  [3, 0, null, /^Automatic deploys are turned off\.$/],
])('%i deploys under a cap of %i', (automaticThisMonth, monthlyCap, nextAutomaticAt, text) => {
  expect(describeAllowance({ automaticThisMonth, monthlyCap, nextAutomaticAt })).toMatch(text);
});
