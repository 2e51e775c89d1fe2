import {
  ALLERGENS,
  statusOf,
  type Allergen,
  type Allergens,
  type AllergenStatus,
} from '../menu/allergens.ts';

// The version of an allergen fact spells out every status, a letter each in the order of ALLERGENS,
// so a log can tell which allergen changed. A new allergen may only be added at the end.

const LETTERS: Record<AllergenStatus, string> = {
  contains: 'c',
  may_contain: 'm',
  removable: 'r',
  unknown: 'u',
  free: 'f',
};

export function allergenCode(item: { allergens: Allergens }): string {
  return ALLERGENS.map((allergen) => LETTERS[statusOf(item, allergen)]).join('');
}

export const NOTHING_MARKED = allergenCode({ allergens: {} });

export function allergensChangedSince(
  formerCode: string,
  item: { allergens: Allergens },
): Allergen[] {
  const code = allergenCode(item);
  return ALLERGENS.filter((_, index) => (formerCode[index] ?? LETTERS.unknown) !== code[index]);
}
