import memoize from 'memoize';
import { currentLanguage, locale } from './format.ts';

/** Each takes a formatter of its own, and a list has over 400. */
const clockOf = memoize(
  (timeZone: string, locale: string) =>
    new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value,
  { cacheKey: String },
);

/** "America/Los Angeles" is English, so Spanish has "Los Angeles, hora del Pacífico". */
export function timeZoneName(zone: string): string {
  const path = zone.replaceAll('_', ' ');
  if (currentLanguage() === 'en') return path;
  return [path.split('/').at(-1), clockOf(zone, locale())].join(', ');
}
