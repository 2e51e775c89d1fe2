// A price on a line of its own is usually below its name. A web page often has it first, or in both places.
import { shareOf } from './averages.ts';
import type { MenuLine } from './menu-line.ts';

const MIN_PRICES = 3;

const isLonePrice = (line?: MenuLine) => line !== undefined && line.isPriced && !line.lead;

/** Where each item has its price twice, a style sheet shows only one. */
export function withoutTwinPrices(lines: MenuLine[]): MenuLine[] {
  const prices = lines.filter(isLonePrice);
  const repeated = (parity: number) =>
    shareOf(
      [...prices.entries()].filter(([index]) => index % 2 === parity && index + 1 < prices.length),
      ([index, { text }]) => prices[index + 1]?.text === text,
    );
  if (prices.length < 2 * MIN_PRICES || repeated(0) < 0.95 || repeated(1) > 0.7) return lines;
  const twins = new Set(prices.filter((_, index) => index % 2 === 0));
  return lines.flatMap((line, index) => {
    const above = lines[index - 1];
    if (twins.has(line)) return [];
    return above && twins.has(above) ? { ...line, gap: above.gap } : line;
  });
}

/** The lines with each lone price moved under the next, if there are enough to tell by. */
export function withPricesLast(lines: MenuLine[]): MenuLine[] | undefined {
  const leads = (index: number) =>
    isLonePrice(lines[index]) && lines[index + 1]?.isPriced === false;
  if (lines.filter((_, index) => leads(index)).length < MIN_PRICES) return undefined;
  return lines.map((line, index) => {
    const other = leads(index) ? lines[index + 1] : leads(index - 1) ? lines[index - 1] : undefined;
    return other ? { ...other, gap: line.gap } : line;
  });
}
