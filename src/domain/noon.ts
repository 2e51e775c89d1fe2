import { TZDate } from '@date-fns/tz';
import { site } from '../site.ts';

/** Noon in the site's time zone on a YYYY-MM-DD day, wherever the person who chose it is. */
export function noonOn(day: string): number {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  return new TZDate(year, month - 1, date, 12, site.timeZone).getTime();
}
