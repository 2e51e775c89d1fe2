import type { CheckedField } from '../origin.ts';

const MAX_WORDS = 14;
const MONEY =
  /\p{Sc} ?\d|\d ?\p{Sc}|\p{L} \d{1,3} [/|] \p{L}|\d[.,]\d\d(?: |$)(?!(?:[cm]?l|kg|lbs?|oz)\b|%)/iu;
const CHOICE = / or | o |\p{L} ?\/ ?\p{L}{2}/iu;
/** With a number after it, this is an address as often as a dish. */
const STREET = /^(?:plaza|plaça|ronda|rambla|camino|calzada) (?:del? )?\S+$/i;

/** What a name shows to have gone wrong: a sentence taken for it, a price left in it, or two dishes under it. */
export function doubtedByName(name: string, hasTwoPrices: boolean): CheckedField[] {
  return [
    ...(name.split(' ').length > MAX_WORDS || STREET.test(name) ? (['name'] as const) : []),
    ...(MONEY.test(name) || (hasTwoPrices && CHOICE.test(name)) ? (['price'] as const) : []),
  ];
}
