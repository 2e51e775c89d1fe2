/** What lies between two texts on a line: the edge of any element, or of one such as `.price`. */
export type Edge = 'none' | 'element' | 'role';

/** A style sheet may set two elements far apart that touch in the markup. */
export function isGap(before: string, after: string, edge: Edge, isSameType: boolean): boolean {
  if (edge === 'none') return false;
  const end = before.trimEnd().slice(-3);
  const start = after.trimStart().slice(0, 3);
  const isOnePrice =
    (/(?<!\d ?)\p{Sc}$|\d[.,]$/u.test(end) && /^\d/.test(start)) ||
    (/\d$/.test(end) && /^(?:[.,]\d|\p{Sc}(?! ?\d))/u.test(start));
  if (isOnePrice || /[([/]$/.test(end) || /^(?:[)\],;:/]|\.(?!\.))/.test(start)) return false;
  const isSpaced = /\s/.test(before.slice(-1) + after.slice(0, 1));
  // A marked word in a sentence, such as an allergen, stays in it.
  if (edge === 'role') return !isSpaced || !/^\p{Ll}/u.test(start);
  if (isSpaced) return false;
  return (
    (/(?:\p{L}{2}|\))$/u.test(end) && /^[\d\p{Sc}]/u.test(start)) ||
    (/(?:\p{Ll}{2}|\d)$/u.test(end) && /^(?:\p{Lu}\p{L}|\p{Sc})/u.test(start)) ||
    (!isSameType && /(?:\p{L}{2}|\d)$/u.test(end) && /^(?:\p{L}{3}|\d)/u.test(start))
  );
}
