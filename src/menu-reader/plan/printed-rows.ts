// A printed page has no blank cells. What it does not say of a dish, a manager may have entered since.
import { nameKey } from '../../domain/menu/fold.ts';
import { DETAILS, type Detail, type Item } from '../../domain/menu/item.ts';
import { PRICE_FIELDS, sizesOf, type Size } from '../../domain/menu/sizes.ts';
import type { ImportedItem } from '../reading.ts';
import type { Coverage } from './coverage.ts';
import { PRICING } from './details-after.ts';

/** Narrows what a page speaks of to what it says anew of one item. `asRead` is before any correction. */
export function printedCoverage(asRead: ImportedItem[]) {
  const byName = Map.groupBy(asRead, ({ name }) => name);
  const placeOf = (key: 'section' | 'kind', row: ImportedItem, name = '') =>
    JSON.stringify([key, row[key], name]);
  const places = new Set(
    (['section', 'kind'] as const).flatMap((key) =>
      asRead.flatMap((row) => [placeOf(key, row), placeOf(key, row, row.name)]),
    ),
  );

  function isNews(key: Detail, row: ImportedItem, item: Item): boolean {
    const isNamedAsRead = byName.has(row.name);
    // Capitals are the printer's.
    if (key === 'name') return !isNamedAsRead || nameKey(row.name) !== nameKey(item.name);
    if (PRICING.includes(key)) return isRepricing(key, row, item);
    if (row[key] === undefined) return false;
    if (key === 'additions') return !row.additions?.every((one) => isAmong(item.additions, one));
    // An item stays where it was put, unless it is moved in the review.
    if (key === 'section' || key === 'kind')
      return !item[key] || !places.has(placeOf(key, row, isNamedAsRead ? row.name : ''));
    return true;
  }

  return (row: ImportedItem, item: Item, file: Coverage): Coverage => ({
    ...file,
    details: DETAILS.filter((key) => isNews(key, row, item)),
    // A chart does have blank cells.
    allergens: file.allergens.filter(
      (one) => row.allergens?.[one] ?? file.allergensWithColumn.includes(one),
    ),
    hasParts: row.parts !== undefined,
  });
}

const isAmong = (sizes: Size[], { label, price }: Size) =>
  sizes.some((size) => size.price === price && nameKey(size.label) === nameKey(label));

function isRepricing(key: Detail, row: ImportedItem, item: Item): boolean {
  if (hasPricesOf(row, item)) return false;
  // A glass and a bottle take the place of one plain price.
  return row[key] !== undefined || (key === 'price' && item.sizes.length === 0);
}

/** The item has every price that is printed, though its sizes may have been named or added to since. */
function hasPricesOf(row: ImportedItem, item: Item): boolean {
  const sizes = sizesOf(item);
  const held = sizes.length > 0 ? sizes.map(({ price }) => price) : [item.price];
  const printed =
    row.sizes?.map(({ price }) => price) ?? PRICE_FIELDS.flatMap((field) => row[field] ?? []);
  const labels = new Set(sizes.map(({ label }) => nameKey(label)));
  const hasMoved = (size: Size) => labels.has(nameKey(size.label)) && !isAmong(sizes, size);
  return (
    printed.length <= held.length &&
    printed.every((amount) => held.includes(amount)) &&
    !row.sizes?.some(hasMoved)
  );
}
