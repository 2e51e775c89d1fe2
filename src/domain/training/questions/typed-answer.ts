import { readAmount } from '../../menu/amount.ts';
import { nameKey } from '../../menu/fold.ts';
import { bareWordsOf } from '../../menu/vocabulary/dictionary.ts';
import { hasWordOf, inWordsOf } from './other-language.ts';
import type { Expected } from './question.ts';
import { fullWordsOf, thingsNamed } from './real-names.ts';
import { isRightWords } from './typed-words.ts';

type Words = Extract<Expected, { is: 'words' }>;

/** No answer is this long. */
const LONGEST_TRANSLATED = 200;

const MONEY =
  /(?<!\p{L})(?:d[oó]lar(?:es)?|dollars?|dll?s|bucks?|pesos?|euros?|pounds?|libras?)(?!\p{L})\.?/giu;
const AND_CENTS = /^(\d+) +(?:(?:and|con|y) +)?(\d\d)(?: +(?:cents|centavos))?$/i;

const wordSet = (words: string) => words.split(' ').sort().join();

const isAllOf = (name: string, words: string | undefined) =>
  words !== undefined && wordSet(words) === wordSet(inWordsOf(name, name) ?? '');

/** Whether every word typed is one of this name's, however loosely. */
function fits(name: string, typed: string): boolean {
  const own = bareWordsOf(name);
  const words = inWordsOf(name, typed, [])?.split(' ');
  return words?.every((word) => own.includes(word)) ?? false;
}

/** A menu may have both Shrimp Tacos and Tacos de Camarón, and then each is only itself. */
function isRightInOtherWords(expected: Words, typed: string): boolean {
  if (typed.length > LONGEST_TRANSLATED) return false;
  if (expected.rivals.some((rival) => nameKey(rival) === nameKey(typed))) return false;
  return expected.accepted.some((answer) => {
    // Chile is no pepper.
    if (thingsNamed(fullWordsOf(answer)).length > 0) return false;
    const others = expected.rivals.filter((rival) => nameKey(rival) !== nameKey(answer));
    const exact = inWordsOf(answer, typed);
    if (exact !== undefined && isAllOf(answer, exact))
      return (
        isRightWords(expected, exact) &&
        !others.some((rival) => isAllOf(rival, inWordsOf(rival, typed)))
      );

    const loose = hasWordOf(answer, typed) ? inWordsOf(answer, typed, expected.about ?? []) : exact;
    return [exact, loose].some((words) => {
      if (words === undefined || !isRightWords(expected, words)) return false;
      // Part of a name must fit no other, in whichever language that one is written.
      const rivals = others.map((rival) => inWordsOf(answer, rival) ?? rival);
      return (
        (isAllOf(answer, words) || isRightWords({ ...expected, rivals }, words)) &&
        !others.some((rival) => fits(rival, typed))
      );
    });
  });
}

/** "14 dólares con 50" is 14.50. */
function amountIn(typed: string): number | undefined {
  const figures = typed.replace(MONEY, ' ').trim();
  return readAmount(/\p{L}/u.test(typed) ? figures.replace(AND_CENTS, '$1.$2') : typed);
}

/** Accents, apostrophes, spaces, a typo and a food's other language are forgiven. A number has to be exact. */
export function isRightTyped(expected: Expected, typed: string): boolean {
  if (expected.is === 'amount') return readAmount(expected.amount) === amountIn(typed);
  const words = typed.replace(/\b100 ?%/, '');
  return isRightWords(expected, words) || isRightInOtherWords(expected, words);
}
