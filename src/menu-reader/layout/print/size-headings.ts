import { isSizeLabel, sizesNamedIn } from '../../fields/size-words.ts';
import { sizesHeadedBy } from '../price-lines.ts';
import type { MenuLine } from './menu-line.ts';
import { middleOf, runsBetween, textOf, type LineRun } from './typed-line.ts';

/** What stands over a column of prices, such as "175ml" or "Bottle". */
export interface SizeHeading {
  label: string;
  across?: number;
}

const MAX_LENGTH = 200;
/** In sizes of type. */
const MAX_OFF_COLUMN = 3;

/** Those that end a line with no price, which may begin with a section's name. */
export function sizeHeadingsIn(
  { runs, isPriced }: MenuLine,
  firstPriced?: MenuLine,
): SizeHeading[] {
  const text = textOf(runs);
  if (isPriced || text.length > MAX_LENGTH) return [];
  const columns =
    firstPriced &&
    (overColumns(runs, /[^\t]+/g, firstPriced) ?? overColumns(runs, /\S+/g, firstPriced));
  if (columns) return columns;

  // Whatever else they are, they end in a size.
  const [last = ''] = /[^\s/|()]+(?=[\s)]*$)/.exec(text.slice(-20)) ?? [];
  if (!/\d|^(?:ml|cl|oz|price)$/i.test(last) && !isSizeLabel(last)) return [];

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

/** Any short words will do, where one stands right over each of several prices. */
function overColumns(
  runs: LineRun[],
  cell: RegExp,
  { amounts, runs: below, size }: MenuLine,
): SizeHeading[] | undefined {
  const cells = [...textOf(runs).matchAll(cell)].slice(-amounts.length);
  const headings = cells.map(({ 0: label, index }) => ({
    label: label.trim().replaceAll(';', ','),
    across: middleOf(runsBetween(runs, index, index + label.length)),
  }));
  const fits = amounts.every(({ start, end }, at) => {
    const { label = '', across = NaN } = headings[at] ?? {};
    return (
      label.length < 16 &&
      Math.abs(across - (middleOf(runsBetween(below, start, end)) ?? NaN)) < 2 * size
    );
  });
  const areColumns = amounts.every(
    ({ start, label }) => !label && /(?:\t|[\d\p{Sc}] )$/u.test(textOf(below).slice(0, start)),
  );
  return amounts.length > 1 && fits && areColumns ? headings : undefined;
}

/** What one of a line's prices is called: by its turn if there are as many, else by its place. */
export function headingOver(
  { amounts, runs, size }: MenuLine,
  index: number,
  headings: SizeHeading[],
): string | undefined {
  if (amounts.length > 1 && amounts.length === headings.length) return headings[index]?.label;
  const { start = 0, end = 0 } = amounts[index] ?? {};
  const at = middleOf(runsBetween(runs, start, end));
  const off = ({ across }: SizeHeading) => Math.abs((across ?? NaN) - (at ?? NaN));
  return headings
    .filter((one) => off(one) < MAX_OFF_COLUMN * size)
    .sort((a, b) => off(a) - off(b))[0]?.label;
}
