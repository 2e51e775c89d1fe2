import { nameKey } from '../../domain/menu/fold.ts';
import { sizesOf, type Size } from '../../domain/menu/sizes.ts';
import { asPrices } from '../fields/prices.ts';
import type { ImportedItem, Reading } from '../reading.ts';

/** With more rows than this, a name is a heading of some kind. */
const MAX_SIZES = 20;

/** Adds rows to a reading, so that `Soup, Cup, 7` and `Soup, Bowl, 11` are one soup. */
export function joiningSizes(reading: Reading): (line: number, row: ImportedItem) => void {
  const places = new Map<string, number>();
  return (line, row) => {
    const next = reading.items.length;
    const place = places.get(nameKey(row.name)) ?? next;
    const item = reading.items[place];
    const joined = item && !reading.isUnsureOf(line) && withSizesOf(item, row);
    if (joined) reading.extend(place, line, joined);
    else reading.add(line, row);
    if (reading.items.length > next) places.set(nameKey(row.name), next);
  };
}

function split(item: ImportedItem): { sizes: Size[]; rest: ImportedItem } {
  const { price = null, glassPrice = null, bottlePrice = null, sizes = [], ...rest } = item;
  return { sizes: sizesOf({ kind: 'wine', price, glassPrice, bottlePrice, sizes }), rest };
}

/** The item with the row's sizes too, if those are all that the row adds. */
function withSizesOf(item: ImportedItem, row: ImportedItem): ImportedItem | undefined {
  const [first, next] = [split(item), split({ ...row, name: item.name })];
  if (first.sizes.length === 0 || next.sizes.length === 0) return undefined;
  const sizes = [...first.sizes, ...next.sizes];
  const labels = new Set(sizes.map(({ label }) => nameKey(label)));
  if (labels.size < sizes.length || sizes.length > MAX_SIZES) return undefined;

  const known = new Map(Object.entries(first.rest));
  const addsNothingElse = Object.entries(next.rest).every(
    ([key, value]) => !value || JSON.stringify(value) === JSON.stringify(known.get(key)),
  );
  return addsNothingElse ? { ...first.rest, ...asPrices(sizes) } : undefined;
}
