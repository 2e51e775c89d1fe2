import { i18n } from '@lingui/core';

/** English lists have no comma before their last word, which is the British form. */
const listLocale = () => (i18n.locale === 'en' ? 'en-GB' : i18n.locale);

/** "milk, eggs and soy". */
export const listed = (words: string[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  new Intl.ListFormat(listLocale(), { type }).format(words);

export const formatNumber = (number: number) => number.toLocaleString(i18n.locale);

/** "Fri, Mar 12". */
export const formatDay = (day: string) =>
  new Date(day).toLocaleDateString(i18n.locale, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
