import { ALLERGENS, type Allergen } from '../../menu/allergens.ts';
import { fold } from '../../menu/fold.ts';
import { allergensNamedIn } from '../../menu/allergen-words.ts';
import { readAmount } from '../../menu/amount.ts';
import { isTypoOf } from '../../menu/typos.ts';
import type { Expected } from './question.ts';
import { isRightWords } from './typed-words.ts';

/** Accents, apostrophes, spaces and a typo are forgiven. A number has to be exact. */
export function isRightTyped(expected: Expected, typed: string): boolean {
  switch (expected.is) {
    case 'amount':
      return readAmount(expected.amount) === readAmount(typed);
    case 'allergens':
      return namesAllergens(expected, typed);
    case 'words':
      return isRightWords(expected, typed);
  }
}

function namesAllergens(
  { required, allowed }: Extract<Expected, { is: 'allergens' }>,
  typed: string,
): boolean {
  const words = fold(typed).split(' ');
  const mistyped = ALLERGENS.filter((allergen) =>
    words.some((word) => isTypoOf(word, fold(allergen))),
  );
  const named = [...allergensNamedIn(fold(typed)), ...mistyped];
  // Staff say wheat and gluten for each other, and shellfish for both kinds.
  const alike = (allergen: Allergen): Allergen[] => {
    if (allergen === 'wheat' || allergen === 'gluten') return ['wheat', 'gluten'];
    const isShellfish = allergen === 'crustaceans' || allergen === 'molluscs';
    return isShellfish && /shell ?fish/.test(fold(typed))
      ? ['crustaceans', 'molluscs']
      : [allergen];
  };
  const isAmong = (list: Allergen[]) => (allergen: Allergen) =>
    alike(allergen).some((one) => list.includes(one));
  return required.every(isAmong(named)) && named.every(isAmong(allowed));
}
