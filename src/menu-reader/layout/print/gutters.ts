import { most } from '../../most.ts';
import { median } from '../../quantile.ts';
import { greatest, least, shareOf } from './averages.ts';
import { baselineOf, type Phrase } from './phrases.ts';
import { textOf } from './typed-line.ts';

/** A blank strip between two columns, with the phrases on each side from the top down. */
export interface Gutter {
  left: Phrase[];
  right: Phrase[];
}

/** In sizes of type. */
const MIN_WIDTH = 0.2;
const NEAR = 5;
/** How many phrases away, in order from the top, a neighbour may be. */
const REACH = 12;
/** The best few are enough, and keep a crowded page quick. */
const MAX_TRIED = 40;
const MAX_HEADING = 30;

/** The one that divides the most words. `phrases` are in order from the top. */
export function tallestGutter(phrases: Phrase[]): Gutter | undefined {
  const size = median(phrases.map((phrase) => phrase.size)) || 1;
  const step = size * MIN_WIDTH;
  const edges = new Set(phrases.map(({ left }) => Math.floor(left / step) * step));
  return [...edges]
    .flatMap((edge) => stripsAt(phrases, edge - step / 2))
    .map((gutter) => ({ gutter, words: wordsBeside(gutter) }))
    .filter(({ words }) => words > 0)
    .sort((a, b) => b.words - a.words)
    .slice(0, MAX_TRIED)
    .find(({ gutter }) => dividesColumns(gutter))?.gutter;
}

/** Each stretch of a vertical line that nothing crosses. What is level with a crossing phrase is in neither. */
function stripsAt(phrases: Phrase[], x: number): Gutter[] {
  const strips: Gutter[] = [];
  let strip: Gutter = { left: [], right: [] };
  let crossing: Phrase | undefined;
  for (const phrase of phrases) {
    if (phrase.right < x || phrase.left > x) {
      if (!isLevel(phrase, crossing)) strip[phrase.left > x ? 'right' : 'left'].push(phrase);
      continue;
    }
    crossing = phrase;
    if (strip.left.length + strip.right.length === 0) continue;
    for (const side of [strip.left, strip.right]) while (isLevel(phrase, side.at(-1))) side.pop();
    strips.push(strip);
    strip = { left: [], right: [] };
  }
  return [...strips, strip].filter(({ left, right }) => left.length > 0 && right.length > 0);
}

const isLevel = (a: Phrase, b?: Phrase) =>
  b !== undefined && Math.abs(baselineOf(a) - baselineOf(b)) < Math.min(a.size, b.size) / 2;

/** How many phrases of words the poorer side has, level with the other. Of equals, the taller wins. */
function wordsBeside({ left, right }: Gutter): number {
  const level = (side: Phrase[], other: Phrase[]) => {
    const [top, bottom] = [other[0]?.top ?? 0, other.at(-1)?.bottom ?? 0];
    return side.filter((one) => one.hasWords && one.bottom > top && one.top < bottom).length;
  };
  const [a, b] = [level(left, right), level(right, left)];
  return Math.min(a, b) * (1 + (a + b) / 1000);
}

/** And does not lie between names and their prices, or between the cells of a table. */
function dividesColumns({ left, right }: Gutter): boolean {
  const pricesLead = strandedIn(left).length > pricesOf(left).length / 2;
  const stranded = strandedIn(right);
  const hasItsName = (price: Phrase) => {
    const row = left.filter((phrase) => isLevel(phrase, price));
    return row.length > 0 && pricesOf(row).length === 0;
  };
  if (!pricesLead && (stranded.length > 1 || stranded.some(hasItsName))) return false;

  if (isMargin({ left, right })) return true;

  const [leftPrices, rightPrices] = [pricesOf(left), pricesOf(right)];
  const isTiny = Math.min(wordsOf(left).length, wordsOf(right).length) < 2;
  if (isTiny)
    return [left, right].every(
      (side) => pricesOf(side).length > 0 && strandedIn(side).length === 0,
    );
  // A number or two in long lists are part of some names.
  if (leftPrices.length + rightPrices.length <= (left.length + right.length) / 12) return true;
  if (rightPrices.length < leftPrices.length / 8) return !areRowsOf(leftPrices, right);
  if (pricesLead) return true;

  const lastPrice =
    leftPrices.length < rightPrices.length / 8
      ? -Infinity
      : greatest(leftPrices.map((one) => one.right));
  const unpriced = wordsOf(left).filter((one) => one.left > lastPrice);
  const firstPrice = least(rightPrices.map((one) => one.right));
  return !areRowsOf(
    rightPrices.filter((one) => one.left < firstPrice),
    unpriced,
  );
}

/** A few short lines with no price, beside a column of items: its headings. */
export function isMargin({ left, right }: Gutter): boolean {
  const [first] = left;
  const prices = pricesOf(right).length;
  return (
    first !== undefined &&
    prices > 2 &&
    left.length < prices * 0.7 &&
    strandedIn(right).length === 0 &&
    first.top < (right[0]?.bottom ?? 0) + 3 * first.size &&
    left.every(({ hasPrice, runs }) => !hasPrice && textOf(runs).length < MAX_HEADING)
  );
}

const pricesOf = (side: Phrase[]) => side.filter(({ hasPrice }) => hasPrice);
const wordsOf = (side: Phrase[]) => side.filter(({ hasWords }) => hasWords);

/** A side's prices that have no words before them or over them. */
function strandedIn(side: Phrase[]): Phrase[] {
  return side.filter(
    (price, index) =>
      price.hasPrice &&
      !side
        .slice(Math.max(0, index - REACH), index + REACH)
        .some(
          ({ hasWords, left, bottom }) =>
            hasWords && left < price.right && Math.abs(bottom - price.bottom) < NEAR * price.size,
        ),
  );
}

/** Whether the prices mostly stand on the same lines as the cells. */
function areRowsOf(prices: Phrase[], cells: Phrase[]): boolean {
  const step = (prices[0]?.size ?? 1) / 4;
  const rows = new Set(cells.map((cell) => Math.round(baselineOf(cell) / step)));
  return (
    shareOf(prices, (price) => {
      const row = Math.round(baselineOf(price) / step);
      return [row - 1, row, row + 1].some((one) => rows.has(one));
    }) >= 0.8 && most(cells, ({ hasPrice }) => !hasPrice)
  );
}
