import { distance } from 'fastest-levenshtein';

/** Whether one folded text could be a mistyping of another. The longer it is, the more is forgiven. */
export function isTypoOf(typed: string, meant: string): boolean {
  const allowed = meant.length < 5 ? 0 : meant.length < 7 ? 1 : 2;
  return distance(typed, meant) <= allowed || isSwapOf(typed, meant);
}

/** Two swapped letters are one typo, though Levenshtein's distance counts two edits. */
function isSwapOf(typed: string, meant: string): boolean {
  const at = typed.split('').findIndex((letter, index) => letter !== meant[index]);
  const swapped =
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return meant.length > 3 && at >= 0 && swapped === meant;
}

const undoubled = (word: string) => word.replace(/(.)\1/g, '$1');

/** "Buratta" for burrata. */
export const isSameButForDoubles = (typed: string, meant: string) =>
  typed.length > 4 && undoubled(typed) === undoubled(meant);

/**
 * Stricter, for a search, which has every word of a menu to choose from. A thumb seldom misses the first
 * letter, and what is forgiven goes by the length of what was typed.
 */
export function isSlipOf(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 2 || /\d/.test(typed)) return false;
  if (isSwapOf(typed, meant) || isSameButForDoubles(typed, meant)) return true;
  const allowed = typed.length < 5 ? 0 : typed.length < 9 ? 1 : 2;
  return (
    typed[0] === meant[0] && distance(undoubled(typed), undoubled(meant)) <= allowed && allowed > 0
  );
}

/** The same for folded words that sound alike in Latin America: "seboya" and "cebolla". */
export const soundOf = (word: string) =>
  word
    .replaceAll('ll', 'y')
    .replace(/z|c(?=[ei])/g, 's')
    .replace(/qu|c(?!h)/g, 'k')
    .replace(/g(?=[ei])/g, 'j')
    .replace(/gu(?=a)/g, 'u')
    .replaceAll('v', 'b')
    .replace(/(?<!c)h/g, '');
