import { expect, test } from 'vitest';
import { site } from '../../site.ts';
import { couponPromise } from './launch.ts';

test('the launch year is named until it has passed', () => {
  expect(couponPromise(Date.UTC(site.launchYear, 11, 30))).toContain(
    `our ${site.launchYear} launch`,
  );
  expect(couponPromise(Date.UTC(site.launchYear + 1, 0, 2))).toContain('of our launch.');
});
