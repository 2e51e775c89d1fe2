import { allergensNamedIn, foldAllergenText } from '../../../domain/menu/allergen-words.ts';
import { hasPrice } from './price-shapes.ts';

/** A shorter list may be the second half of a key, whose numbers do not start at 1. */
const FEWEST_ENTRIES = 10;

/** The numbers of a list are no part of its text. Those of a key to allergens must be written out. */
export function isNumberedKey(entries: string[]): boolean {
  if (entries.length < FEWEST_ENTRIES || entries.some(hasPrice)) return false;
  const named = entries.flatMap((entry) => allergensNamedIn(foldAllergenText(entry)));
  return new Set(named).size >= FEWEST_ENTRIES && entries.length <= FEWEST_ENTRIES * 3;
}
