import { readAmount } from '../../menu/amount.ts';
import type { Expected } from './question.ts';
import { isRightWords } from './typed-words.ts';

/** Accents, apostrophes, spaces and a typo are forgiven. A number has to be exact. */
export const isRightTyped = (expected: Expected, typed: string): boolean =>
  expected.is === 'amount'
    ? readAmount(expected.amount) === readAmount(typed)
    : isRightWords(expected, typed.replace(/\b100 ?%/, ''));
