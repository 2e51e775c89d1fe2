import { anyOf, fold } from '../../domain/menu/fold.ts';
import { hintsIn } from '../../domain/menu/vocabulary/hints.ts';
import type { Codes } from './code-legend.ts';

const NAME_THEN_NUMBER = /^([^\d()[\]]{2,60}?) ?\(([2-9]|1\d)\)/;
const PLURAL = /^[a-z]{2,}[^su ]s\b|[a-z]{2}[^su ]s$/;
const BY_THE_PIECE = anyOf(
  'gyoza|nigiri|maki|sashimi|samosa|pakora|bhaji|falafel|arancini|bao|dim sum|tempura|satay|pierogi|shrimp',
);

/** The start of `Oysters (6) with lemon`, where the number is in the legend but may as well count pieces. */
export function countedName(text: string, codes: Codes) {
  const [counted = '', name = '', number = ''] = NAME_THEN_NUMBER.exec(text) ?? [];
  const allergens = codes.get(number);
  if (!allergens || !(PLURAL.test(fold(name)) || BY_THE_PIECE.test(fold(name)))) return undefined;
  // The 2 of "Prawns (2)" is what the legend would give it anyway.
  const isOwn = hintsIn([name]).some(({ allergen }) => allergens.includes(allergen));
  return isOwn ? undefined : { name, counted };
}

/** Puts such a number back into `unnumbered`, which is what is left of `written` without its allergens. */
export function withCountKept(unnumbered: string, written: string, codes: Codes): string {
  const found = countedName(written, codes);
  return found && unnumbered.startsWith(found.name) && !unnumbered.startsWith(found.counted)
    ? found.counted + unnumbered.slice(found.name.length)
    : unnumbered;
}
