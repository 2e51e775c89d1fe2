import { distance } from 'fastest-levenshtein';
import { isTypoOf } from '../../menu/typos.ts';
import { areOtherFoods } from './alike-foods.ts';
import { areOtherNames } from './other-language.ts';
import { keyOf, REAL_KEYS, REAL_THINGS } from './real-names.ts';
import { BEARINGS, GENERIC_WORDS, JOINING_WORDS, TRADE_WORDS } from './trade-words.ts';

const REAL_WORDS = new Set([
  ...REAL_THINGS.flatMap(({ names }) => names.flat()),
  ...GENERIC_WORDS,
  ...TRADE_WORDS,
]);

const SHORT_WORD = 4;

/** The same but for a plural or a gender. */
export function isFormOf(a: string, b: string): boolean {
  const stem = (word: string) => word.replace(/(?<=\p{L}{3})(?:ies|y|[aeo]?s?)$/u, '');
  return a === b || (stem(a) === stem(b) && !areOtherNames(a, b));
}

function isAnotherWord(typed: string, meant: string): boolean {
  if (isFormOf(typed, meant) || (JOINING_WORDS.has(typed) && JOINING_WORDS.has(meant)))
    return false;
  const hasSameLetters = [...typed].sort().join() === [...meant].sort().join();
  const isFarOff = meant.length <= SHORT_WORD && distance(typed, meant) > 1 && !hasSameLetters;
  return (
    isFarOff || REAL_WORDS.has(typed) || areOtherFoods(typed, meant) || areOtherNames(typed, meant)
  );
}

/** The keys of all that is true of the question, and of the menu's other answers. */
export interface Context {
  trueKeys: Set<string>;
  rivalKeys: string[];
}

/** Whether some words are a name, or a slip of the thumb away from it and from nothing else. */
export function isSpellingOf(typed: string[], name: string[], context: Context): boolean {
  const [given, meant] = [keyOf(typed), keyOf(name)];
  if (given === meant) return true;
  const digits = (text: string) => text.replace(/\D/g, '');
  if (digits(given) !== digits(meant) || !isTypoOf(given, meant)) return false;

  const swapsWord =
    typed.length === name.length && typed.some((word, at) => isAnotherWord(word, name[at] ?? ''));
  const swapsBearing =
    meant.match(BEARINGS) && given.match(BEARINGS)?.some((bearing) => !meant.includes(bearing));
  if (swapsWord || swapsBearing) return false;

  const slips = slipsBetween(given, meant);
  const isWithin = (most: number) => (key: string) =>
    key !== meant && !context.trueKeys.has(key) && slipsBetween(given, key) <= most;
  // A tie goes to another answer on the menu, but not to a name that the learner may never have met.
  return !context.rivalKeys.some(isWithin(slips)) && !REAL_KEYS.some(isWithin(slips - 1));
}

/** Two swapped letters are one slip. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return a[at] === b[at + 1] && a[at + 1] === b[at] ? 1 : edits;
}
