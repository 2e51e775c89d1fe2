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
