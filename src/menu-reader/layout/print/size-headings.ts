import { sizesNamedIn } from '../../fields/size-words.ts';
import { sizesHeadedBy } from '../price-lines.ts';
import type { MenuLine } from './menu-line.ts';
import { middleOf, runsBetween, textOf } from './typed-line.ts';

/** What stands over a column of prices, such as "175ml" or "Bottle". */
export interface SizeHeading {
  label: string;
  across?: number;
}

const MAX_LENGTH = 200;

/** Those that end a line with no price, which may begin with a section's name. */
export function sizeHeadingsIn({ runs, isPriced }: MenuLine): SizeHeading[] {
  const text = textOf(runs);
  if (isPriced || text.length > MAX_LENGTH) return [];
  const cells = [...text.matchAll(/[^\t]+/g)].map(({ 0: cell, index }) => {
    const words = [...cell.matchAll(/\d+ (?:ml|cl|oz)\b|[^\s/|]+/gi)];
    const whole = sizesNamedIn(cell.trim());
    const areSeveral =
      words.length > 1 &&
      words.every(([word]) => sizesNamedIn(word).length === 1) &&
      whole.length !== 1;
    const across = (start: number, length: number) =>
      middleOf(runsBetween(runs, index + start, index + start + length));
    if (areSeveral)
      return words.map(({ 0: label, index: at }) => ({ label, across: across(at, label.length) }));
    return whole.map((label) => ({
      label,
      across: whole.length === 1 ? across(0, cell.length) : undefined,
    }));
  });
  const headings = cells.slice(cells.findLastIndex(({ length }) => length === 0) + 1).flat();
  const isAlone = cells.length === 1 && headings.length === 1;
  return isAlone ? sizesHeadedBy(text).map((label) => ({ label })) : headings;
}
