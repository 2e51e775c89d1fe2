// What `menu:check` prints of an item: the row as it was read, and what follows from it.
import { ALLERGENS } from '../domain/menu/allergens.ts';
import { wordsAbout } from '../domain/menu/ingredient-hints.ts';
import { blankItem } from '../domain/menu/item.ts';
import { withMirroredPrices } from '../domain/menu/mirrored-prices.ts';
import { PRICE_FIELDS, sizesOf } from '../domain/menu/sizes.ts';
import { hintsIn } from '../domain/menu/vocabulary/hints.ts';
import { guessKind } from './fields/guess-kind.ts';
import type { ImportedComponent, ImportedItem } from './reading.ts';

function asItem(row: ImportedItem) {
  // A row has these two in another form, and neither bears on its sizes or its words.
  return { ...blankItem('', guessKind(row)), ...row, pairings: [], parts: [] };
}

function suggestedBy(row: ImportedItem) {
  const hints = hintsIn(wordsAbout(asItem(row)));
  return ALLERGENS.filter((one) => hints.some(({ allergen }) => allergen === one));
}

/** A dish's two prices are two portions, and no glass or bottle. What we exported stands as it is. */
function inPortions(row: ImportedItem): ImportedItem {
  const item = asItem(row);
  if (
    row.id ||
    item.kind !== 'dish' ||
    row.glassPrice === undefined ||
    row.bottlePrice === undefined
  )
    return row;
  return { ...row, glassPrice: undefined, bottlePrice: undefined, sizes: sizesOf(item) };
}

export function reportedItem(read: ImportedItem) {
  const row = inPortions(read);
  const item = withMirroredPrices(asItem(row));
  // A program that knows only the three prices still finds one.
  const mirrored = PRICE_FIELDS.flatMap((field) => {
    const isStated = PRICE_FIELDS.some((other) => row[other] === item[field]);
    return item[field] === null || isStated ? [] : [[field, row[field] ?? item[field]] as const];
  });
  return {
    ...row,
    ...Object.fromEntries(mirrored),
    sizes: sizesOf(item),
    suggests: suggestedBy(row),
  };
}

export const reportedComponent = (row: ImportedComponent) => ({
  ...row,
  suggests: suggestedBy({ ...row, kind: 'dish' }),
});
