import { site } from '../site.ts';

// Made on first use: loading the time zone data would otherwise delay every form's start.
let isoDay: Intl.DateTimeFormat | undefined;

/** "March 14, 2027". */
export function formatDate(time: number | Date, timeZone = site.timeZone): string {
  return new Date(time).toLocaleDateString('en-US', { dateStyle: 'long', timeZone });
}

/** The zone's own name, if this runtime can tell the time there. */
export function knownTimeZone(timeZone: unknown): string | undefined {
  if (typeof timeZone !== 'string') return undefined;
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** "2027-03-14" in the site's time zone. */
export function dayOf(time: number | Date): string {
  isoDay ??= new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeZone: site.timeZone });
  return isoDay.format(time);
}
