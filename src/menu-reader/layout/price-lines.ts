// Lines that are no item, but say something of the prices around them.
import { readAmount } from '../../domain/menu/amount.ts';
import type { PriceField, Size } from '../../domain/menu/sizes.ts';
import { asPrices } from '../fields/prices.ts';
import { isSizeLabel, sizesNamedIn } from '../fields/size-words.ts';
import { readAdditions } from '../fields/sizes.ts';

const ADDS =
  /^(?:\+|(?:add(?:[ -]?ons?)?|substitute|upgrade to|make it|añadir|añade|añádele|agr[eé]ga(?:r|le)?|suplemento)\b|extras:)/i;
const SURCHARGE = /\+ ?\p{Sc}?[\d.,]+ ?\p{Sc}?\)?$/u;
/** "Extra Dry Martini" and "Sub of the Day" are items. */
const MAY_ADD = /^(?:[Ww]ith|[Ww]\/|[Cc]on|extra|sub|Extra(?= \p{Ll})|Sub(?= (?!of )\p{Ll}))[ :]/u;
/** A section whose items are themselves additions. */
export const EXTRAS = /\b(?:add|extras?|sides?|toppings?|suplementos?|adicionales)\b/i;
/** Of the dish's price. A dearer one is that of the whole dish with it. */
const MAX_SHARE = 2 / 3;
const MAX_ADDITIONS = 400;
const MAX_HEADING = 200;

/** A line such as "125ml / 175ml / Bottle" names the prices below it. A glass and a bottle need no names. */
export function sizesHeadedBy(text: string): string[] {
  if (text.length > MAX_HEADING) return [];
  const isDivided = /[/|]/.test(text);
  const words = text.split(/(?<!\d) /);
  const areSpaced = words.every(isSizeLabel) && !isSizeLabel(text);
  const labels = isDivided ? sizesNamedIn(text) : areSpaced ? words : [];
  const { sizes } = asPrices(labels.map((label) => ({ label, price: 0 })));
  return sizes && labels.length > 1 ? labels : [];
}

/**
 * A line such as `+ bacon 2`, `add chicken 6, shrimp 8` or `avocado +2`. Under a dish at `dishPrice`, so is
 * `with chicken 6` if it costs less.
 */
export function additionsIn(line: string, dishPrice = ''): Size[] {
  const text = line.length > MAX_ADDITIONS ? '' : line.replace(/^\((.*)\)$|\.$/, '$1');
  const isPlain =
    ADDS.test(text) || (SURCHARGE.test(text) && !/^[^,;/+]{40}|\d \+|[.:] /.test(text));
  if (!isPlain && !MAY_ADD.test(text)) return [];
  const { sizes, unread } = readAdditions(text);
  const areCheaper = sizes.every(({ price }) => price < (readAmount(dishPrice) ?? 0) * MAX_SHARE);
  return unread.length === 0 && (isPlain || areCheaper) ? sizes : [];
}

/** What the one price of each item is for, under a heading such as "By the glass". */
export function servedBy(text: string): PriceField | undefined {
  const [glass, bottle] = [/by the glass/i.test(text), /\bbottles?\b/i.test(text)];
  if (glass === bottle) return undefined;
  return glass ? 'glassPrice' : 'bottlePrice';
}
