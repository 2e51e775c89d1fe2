import { site } from '../../site.ts';
import { dayOf } from '../dates.ts';

export function launchYearHasPassed(now: number): boolean {
  return Number.parseInt(dayOf(now), 10) > site.launchYear;
}

export function couponPromise(now: number): string {
  const launch = launchYearHasPassed(now) ? 'our launch' : `our ${site.launchYear} launch`;
  return `We will email you a coupon for 3 free months on day one of ${launch}.`;
}
