// Allergens that are listed with no word such as "contains" before them.
import {
  ALLERGEN_NAMES,
  allergensNamedIn,
  FREE_OF,
  MAY_CONTAIN,
  REMOVABLE,
} from '../../domain/menu/allergen-words.ts';
import type { Allergen } from '../../domain/menu/allergens.ts';
import { anyOf, exactly, fold } from '../../domain/menu/fold.ts';

const A_NAME = exactly(
  `(?:cereals containing |cereales con )?(?:${Object.values(ALLERGEN_NAMES).join('|')})(?: seeds?| dioxide)?`,
);
const DIVIDER = /[,;/|·•&+()[\]]| (?:and|y|e) /i;
const NOT_OUTRIGHT = [FREE_OF, MAY_CONTAIN, REMOVABLE, anyOf('or|o|u')];
const MAX_LIST = 300;

/** The allergens of "Molluscs, Sulphites". None, unless they are at least `share` of its entries. */
export function bareAllergens(text: string, share = 1): Allergen[] {
  if (text.length > MAX_LIST) return [];
  const entries = text.split(DIVIDER).flatMap((entry) => fold(entry) || []);
  const names = entries.filter((entry) => A_NAME.test(entry));
  const isList =
    names.length > 0 &&
    names.length >= entries.length * share &&
    !NOT_OUTRIGHT.some((words) => words.test(entries.join()));
  return isList ? allergensNamedIn(names.join()) : [];
}
