import { closest } from 'fastest-levenshtein';
import { ALLERGENS, type Allergen } from '../../menu/allergens.ts';
import { fold, nameKey } from '../../menu/fold.ts';
import { allergensNamedIn } from '../../menu/allergen-words.ts';
import { readAmount } from '../../menu/amount.ts';
import { isTypoOf } from '../../menu/typos.ts';
import { wordsOf } from '../overlap.ts';
import type { Expected } from './question.ts';

type Words = Extract<Expected, { is: 'words' }>;

/** Accents, apostrophes, spaces and a typo are forgiven. A number has to be exact. */
export function isRightTyped(expected: Expected, typed: string): boolean {
  switch (expected.is) {
    case 'amount':
      return readAmount(expected.amount) === readAmount(typed);
    case 'allergens':
      return namesAllergens(expected, typed);
    case 'words':
      return isSpellingOf(expected, typed) || isPartOf(expected, typed);
  }
}

function isSpellingOf({ accepted, rivals }: Words, typed: string): boolean {
  const bare = (text: string) => nameKey(text).replace(/^the /, '').replaceAll(' ', '');
  const digits = (text: string) => text.replace(/\D/g, '');
  const given = bare(typed);
  // A tie goes to the first, which is a rival.
  const isNearest = (answer: string) =>
    closest(given, [...rivals.map(bare).filter((rival) => rival !== answer), answer]) === answer;
  return accepted
    .map(bare)
    .some(
      (answer) =>
        given === answer ||
        (digits(given) === digits(answer) && isTypoOf(given, answer) && isNearest(answer)),
    );
}

/** "Mondavi" will do for Robert Mondavi, in any order and with other right words, if it fits nobody else. */
function isPartOf({ accepted, rivals }: Words, typed: string): boolean {
  const words = wordsOf(typed);
  const holdsAll = (text: string) => {
    const own = wordsOf(text);
    return words.every((word) => own.includes(word));
  };
  return (
    words.some(({ length }) => length > 3) && holdsAll(accepted.join(' ')) && !rivals.some(holdsAll)
  );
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
