import { plural, t } from '@lingui/core/macro';
import memoize from 'memoize';
import { LOCALES } from '../../domain/language.ts';
import { currentLanguage } from '../locales/catalogues.ts';

export { currentLanguage };

/** What to give `Intl`. */
export const locale = () => LOCALES[currentLanguage()];

/** English lists have no comma before their last word, which is the British form. */
const listLocale = () => (currentLanguage() === 'en' ? 'en-GB' : locale());

/** Making one takes far longer than using it. */
const listFormat = memoize(
  (locale: string, options: Intl.ListFormatOptions) => new Intl.ListFormat(locale, options),
  { cacheKey: (given) => JSON.stringify(given) },
);

/** "milk, eggs and soy". */
export const listed = (words: string[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  listFormat(listLocale(), { type }).format(words);

/** "Soup, Tart and 3 more". */
export function listedUpTo(most: number, words: string[]): string {
  const more = words.length - most;
  return listed(more > 0 ? [...words.slice(0, most), plural(more, { other: '# more' })] : words);
}

/** "milk, eggs, soy". Intl's Spanish would end it with "y", which is wrong between unlike things. */
export const enumerated = (words: string[]) => words.join(', ');

export const formatNumber = (number: number) => number.toLocaleString(locale());

const dayWith = (names: 'short' | 'long', day: string) =>
  new Date(day).toLocaleDateString(locale(), {
    weekday: names,
    month: names,
    day: 'numeric',
    timeZone: 'UTC',
  });

/** For a cell: "Fri, Mar 12", or "vie, 12 de mar". */
export const formatShortDay = (day: string) => dayWith('short', day);

/** As it stands in a sentence, where Spanish does not abbreviate: "viernes 12 de marzo". */
export const formatDay = (day: string) =>
  currentLanguage() === 'en' ? formatShortDay(day) : dayWith('long', day).replace(',', '');

/** "Mar 12, 2027". */
export const formatDayWithYear = (day: string) =>
  new Date(day).toLocaleDateString(locale(), { dateStyle: 'medium', timeZone: 'UTC' });

/** How long ago, in the largest unit that fits. Up to two days are told in hours. */
export function ago(elapsedMs: number): string {
  const minutes = Math.floor(elapsedMs / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return t`just now`;
  const relative = new Intl.RelativeTimeFormat(locale());
  if (hours < 1) return relative.format(-minutes, 'minute');
  if (hours < 48) return relative.format(-hours, 'hour');
  return relative.format(-Math.floor(hours / 24), 'day');
}
