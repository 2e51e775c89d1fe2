import { readAmount } from '../../menu/amount.ts';
import { nameKey } from '../../menu/fold.ts';
import { inWordsOf } from './other-language.ts';
import type { Expected } from './question.ts';
import { fullWordsOf, thingsNamed } from './real-names.ts';
import { isRightWords } from './typed-words.ts';

type Words = Extract<Expected, { is: 'words' }>;

/** No answer is this long. */
const LONGEST_TRANSLATED = 200;

/** A menu may have both Shrimp Tacos and Tacos de Camarón, and then each is only itself. */
function isRightInOtherWords(expected: Words, typed: string): boolean {
  if (typed.length > LONGEST_TRANSLATED) return false;
  if (expected.rivals.some((rival) => nameKey(rival) === nameKey(typed))) return false;
  return expected.accepted.some((answer) => {
    // Chile is no pepper.
    if (thingsNamed(fullWordsOf(answer)).length > 0) return false;
    const words = inWordsOf(answer, typed);
    if (words === undefined || !isRightWords(expected, words)) return false;
    // Part of a name must fit no other, in whichever language that one is written.
    const rivals = expected.rivals.map((rival) => inWordsOf(answer, rival) ?? rival);
    const isWhole = wordSet(words) === wordSet(inWordsOf(answer, answer) ?? '');
    return isWhole || isRightWords({ ...expected, rivals }, words);
  });
}

const wordSet = (words: string) => words.split(' ').sort().join();

/** Accents, apostrophes, spaces, a typo and a food's other language are forgiven. A number has to be exact. */
export function isRightTyped(expected: Expected, typed: string): boolean {
  if (expected.is === 'amount') return readAmount(expected.amount) === readAmount(typed);
  const words = typed.replace(/\b100 ?%/, '');
  return isRightWords(expected, words) || isRightInOtherWords(expected, words);
}
