// A bare number before a name is the item's number or its price. Only the whole column of them tells which.
import type { Span } from '../../formats/pages.ts';
import { amountsIn } from './amounts.ts';
import { shareOf } from './averages.ts';
import type { LinePrices } from './line-prices.ts';

const MIN_IN_COLUMN = 5;
/** How many lines below its name an item's price may be. */
const PRICE_WITHIN = 4;
const SET_APART = /^\d{1,3}(?:[.,]\d\d?)?[\t\v]+(?=[^\t]*\p{L}{3})/u;

/** The share of some numbers that are one more than the last. */
const countingShare = (numbers: number[]) =>
  shareOf([...numbers.slice(1).entries()], ([at, number]) => number - 1 === numbers[at]);

/** The spans that stand one under another and count up. `spans` are in order from the left. */
export function itemNumbersIn(spans: Span[]): Set<Span> {
  const columns: Span[][] = [];
  for (const span of spans.filter(({ text }) => /^\d{1,3}$/.test(text))) {
    const column = columns.at(-1);
    if (column?.[0] && span.left < column[0].left + span.size) column.push(span);
    else columns.push([span]);
  }
  const counts = (column: Span[]) =>
    countingShare(column.sort((a, b) => a.top - b.top).map(({ text }) => Number(text))) > 0.75;
  return new Set(columns.filter((one) => one.length >= MIN_IN_COLUMN && counts(one)).flat());
}

/** By line, the prices that stand before names. They repeat, as bins do not, and their items have no other. */
export function leadingPrices(texts: string[], found: LinePrices[]): Map<number, LinePrices> {
  const leading = texts.flatMap((text, index) => {
    const [number] = SET_APART.exec(text) ?? [];
    const [amount] = amountsIn(number ?? '');
    return amount ? { index, amount, after: text.slice(amount.end) } : [];
  });
  const unpriced = leading.filter(({ index }, at) =>
    found
      .slice(index, Math.min(index + PRICE_WITHIN, leading[at + 1]?.index ?? Infinity))
      .every(({ amounts }) => amounts.length === 0),
  );
  const prices = unpriced.map(({ amount }) => amount.price);
  const arePrices =
    prices.length >= Math.max(MIN_IN_COLUMN, 0.7 * leading.length) &&
    new Set(prices).size < 0.85 * prices.length &&
    countingShare(prices) < 0.5;
  return new Map(
    (arePrices ? leading : [])
      .filter(({ index }) => found[index]?.amounts.length === 0)
      .map(({ index, amount, after }) => [
        index,
        { amounts: [{ ...amount, label: '' }], isMarket: false, words: '', after },
      ]),
  );
}
