import { distance } from 'fastest-levenshtein';
import { allergenName, ALLERGENS, type Allergen } from '../../menu/allergens.ts';
import { fold, nameKey } from '../../menu/fold.ts';
import { allergensNamedIn } from '../../menu/allergen-words.ts';
import { readAmount } from '../../menu/amount.ts';
import { isTypoOf } from '../../menu/typos.ts';
import { wordsOf } from '../overlap.ts';
import type { Question } from './question.ts';

type Typed = Pick<
  Extract<Question, { form: 'type' }>,
  'accepted' | 'rivals' | 'isAmount' | 'allergens'
>;

/** Accents, apostrophes, spaces and a slip are forgiven. A number has to be exact. */
export function isRightTyped(question: Typed, typed: string): boolean {
  if (question.isAmount)
    return question.accepted.some((amount) => readAmount(amount) === readAmount(typed));
  if (question.allergens) return namesAllergens(question.allergens, typed);
  return isSpellingOf(question, typed) || isPartOf(question, typed);
}

function isSpellingOf({ accepted, rivals }: Typed, typed: string): boolean {
  const bare = (text: string) => nameKey(text).replace(/^the /, '').replaceAll(' ', '');
  const digits = (text: string) => text.replace(/\D/g, '');
  const given = bare(typed);
  const isNearest = (answer: string) =>
    rivals
      .map(bare)
      .every((rival) => rival === answer || distance(given, rival) > distance(given, answer));
  return accepted
    .map(bare)
    .some(
      (answer) =>
        given === answer ||
        (digits(given) === digits(answer) && isTypoOf(given, answer) && isNearest(answer)),
    );
}

/** "Mondavi" will do for Robert Mondavi, in any order and with other right words, if it fits nobody else. */
function isPartOf({ accepted, rivals }: Typed, typed: string): boolean {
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
  { required, allowed }: NonNullable<Typed['allergens']>,
  typed: string,
): boolean {
  const words = fold(typed).split(' ');
  const slips = ALLERGENS.filter((allergen) =>
    words.some((word) => isTypoOf(word, allergenName(allergen))),
  );
  const named = [...allergensNamedIn(fold(typed)), ...slips];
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
