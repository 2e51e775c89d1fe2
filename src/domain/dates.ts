import { site } from '../site.ts';

// Made on first use: loading the time zone data would otherwise delay every form's start.
let longDate: Intl.DateTimeFormat | undefined;
let isoDay: Intl.DateTimeFormat | undefined;

/** "March 14, 2027" in the site's time zone, so that a page, a PDF and a mail always agree. */
export function formatDate(time: number | Date): string {
  longDate ??= new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: site.timeZone });
  return longDate.format(time);
}

/** "2027-03-14" in the site's time zone. */
export function dayOf(time: number | Date): string {
  isoDay ??= new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeZone: site.timeZone });
  return isoDay.format(time);
}
