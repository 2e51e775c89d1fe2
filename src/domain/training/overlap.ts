import { distance } from 'fastest-levenshtein';
import { nameKey } from '../menu/fold.ts';

/** Words that many names share, and that tell a learner nothing. */
const FILLER = new Set(
  'the and with from for our of de di la le du el valley estate domaine chateau cellar winery vineyard'.split(
    ' ',
  ),
);

/** The words that matter, with plurals made singular. */
export function wordsOf(text: string): string[] {
  return nameKey(text)
    .split(' ')
    .map((word) =>
      word.replace(/(?<=\p{L}{2})(?:(?<=o|ch|sh)es|(?<!s)s)$/u, '').replace(/(?:ie|y)$/, 'i'),
    )
    .filter((word) => (word.length > 1 || /[^a-z]/.test(word)) && !FILLER.has(word));
}

/** The same word, a letter off it, or one inside the other, as cheese is in cheeseburger. */
export function areKin(a: string, b: string): boolean {
  const holds = (long: string, short: string) =>
    short.length >= 4 && /\D/.test(short) && long.includes(short);
  const isMisspelt =
    a.length > 5 && a[0] === b[0] && Math.abs(a.length - b.length) < 2 && distance(a, b) < 2;
  return a === b || holds(a, b) || holds(b, a) || isMisspelt;
}

/** A test for texts that share a word with this one. It errs towards yes. */
export function overlapWith(text: string): (other: string) => boolean {
  const [key, words] = [nameKey(text), wordsOf(text)];
  return (other) =>
    ` ${key} `.includes(` ${nameKey(other)} `) ||
    wordsOf(other).some((word) => words.some((own) => areKin(word, own)));
}

/** The text with a gap for each word that the name holds. */
export function masked(text: string, name: string): string {
  const words = wordsOf(name);
  const isInName = (word: string) =>
    wordsOf(word).some((part) => words.some((own) => areKin(part, own)));
  return text.replace(/[\p{L}\p{M}\p{N}'’]+/gu, (word) => (isInName(word) ? '____' : word));
}
