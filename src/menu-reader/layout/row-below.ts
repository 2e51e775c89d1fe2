import { sizesInPrice } from '../fields/prices.ts';
import { isSizeLabel, isSizeOnItsOwn } from '../fields/size-words.ts';
import type { ImportedItem } from '../reading.ts';
import { additionsIn, EXTRAS } from './price-lines.ts';

/** A till lists "Add Bacon" wherever the alphabet puts it, but it has more columns than this. */
export const MAX_TYPED_COLUMNS = 5;
const MAX_ROWS = 40;

/** The item with the row below it, if that row is only its sizes or its additions. */
export function withRowBelow(item: ImportedItem, row: ImportedItem): ImportedItem | undefined {
  if ((item.sizes?.length ?? 0) + (item.additions?.length ?? 0) >= MAX_ROWS) return undefined;
  const { name, price, section, ...rest } = row;
  const isElsewhere = section ? section !== item.section || EXTRAS.test(section) : false;
  if (isElsewhere || Object.values(rest).some(Boolean)) return undefined;

  const text = price === undefined ? name : `${name} ${price}`;
  const additions = additionsIn(text);
  if (additions.length > 0)
    return { ...item, additions: [...(item.additions ?? []), ...additions] };

  const isPriced = (item.price ?? item.glassPrice ?? item.bottlePrice) !== undefined;
  const sizes =
    price !== undefined && isSizeLabel(name) ? [{ label: name, price }] : sizesInPrice(text);
  const areSizes =
    sizes.length > 0 &&
    sizes.every(({ label }) => isSizeOnItsOwn(label, item.sizes?.at(-1)?.label));
  return areSizes && !isPriced ? { ...item, sizes: [...(item.sizes ?? []), ...sizes] } : undefined;
}
