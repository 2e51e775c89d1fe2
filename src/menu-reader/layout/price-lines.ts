// Lines that are no item, but say something of the prices around them.
import type { PriceField, Size } from '../../domain/menu/sizes.ts';
import { asPrices } from '../fields/prices.ts';
import { sizesNamedIn } from '../fields/size-words.ts';
import { readAdditions } from '../fields/sizes.ts';

const ADDS = /^(?:\+|(?:add|añadir|añade|agregar?)\b)/i;
const MAX_HEADING = 200;

/** A line such as "125ml / 175ml / Bottle" names the prices below it. A glass and a bottle need no names. */
export function sizesHeadedBy(text: string): string[] {
  const labels = text.length > MAX_HEADING ? [] : sizesNamedIn(text);
  const { sizes } = asPrices(labels.map((label) => ({ label, price: 0 })));
  return sizes && /[/|]/.test(text) && labels.length > 1 ? labels : [];
}

/** A line such as `+ bacon 2` or `add chicken 6, shrimp 8`. */
export function additionsIn(text: string): Size[] {
  if (!ADDS.test(text)) return [];
  const { sizes, unread } = readAdditions(text);
  return unread.length > 0 ? [] : sizes;
}

/** What the one price of each item is for, under a heading such as "By the glass". */
export function servedBy(text: string): PriceField | undefined {
  const [glass, bottle] = [/by the glass/i.test(text), /\bbottles?\b/i.test(text)];
  if (glass === bottle) return undefined;
  return glass ? 'glassPrice' : 'bottlePrice';
}
