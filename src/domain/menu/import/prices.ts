import type { ImportedItem } from './reading.ts';

export type Prices = Pick<ImportedItem, 'price' | 'glassPrice' | 'bottlePrice'>;

const CURRENCY = /(?:US|MX|R|C|A)?\p{Sc}|\b(?:USD|EUR|GBP|MXN|CAD|CHF|AUD)\b|[.,]-$/giu;
const PLAIN = /^(\d{0,9})(?:[.,](\d{1,2}|\d{4,}))?$/;
/** No menu prices to a tenth of a cent, so three digits after a mark are thousands. */
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3}){0,2})(?:[.,](\d{1,2}))?$/;

/** `8,90 €`, `$1,200` or `1.200,50` as a number. */
export function readAmount(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(CURRENCY, '').replaceAll('’', "'").trim();
  const grouped = GROUPED.exec(digits);
  const [whole, fraction] = grouped
    ? [grouped[1]?.replace(/\D/g, ''), grouped[3]]
    : (PLAIN.exec(digits)?.slice(1) ?? []);
  if (!whole && !fraction) return undefined;
  return Math.round(Number(`0${whole}.${fraction ?? 0}`) * 100) / 100;
}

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
