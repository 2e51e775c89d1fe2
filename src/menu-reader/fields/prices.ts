import { readAmount } from '../../domain/menu/amount.ts';
import type { ImportedItem } from '../reading.ts';

export type Prices = Pick<ImportedItem, 'price' | 'glassPrice' | 'bottlePrice'>;

/** One amount goes to `field`. A pair such as `10/38` is a glass and a bottle. */
export function readPrices(text: string, field: keyof Prices = 'price'): Prices | undefined {
  const amounts = text.split(/[/|]/).map(readAmount);
  const [first, second] = amounts;
  if (first === undefined || amounts.length > 2) return undefined;
  if (amounts.length === 1) return { [field]: first };
  return second === undefined
    ? undefined
    : { glassPrice: Math.min(first, second), bottlePrice: Math.max(first, second) };
}
