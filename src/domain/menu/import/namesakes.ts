import { isPromise } from '../allergen-rules.ts';
import { ALLERGENS, isMarked, statusOf, type Allergen } from '../allergens.ts';
import { nameKey } from '../fold.ts';
import type { Item } from '../item.ts';
import type { ImportedItem } from './reading.ts';

/** "Rice Pudding (cup)" is a size of "Rice Pudding". */
export const dishKey = (name: string) => nameKey(name.replace(/\([^()]*\)/g, '')) || nameKey(name);

/** Items that the import does not reach, and whose promises a row of their name contradicts. */
export function contradictedNamesakes<T extends Item>(rows: ImportedItem[], others: T[]) {
  const rowsByName = Map.groupBy(rows, ({ name }) => dishKey(name));
  const contradicts = (row: ImportedItem, item: Item, allergen: Allergen) =>
    isPromise(statusOf(item, allergen)) &&
    row.allergens?.[allergen] !== item.allergens[allergen] &&
    (row.isUnsure ?? isMarked({ allergens: row.allergens ?? {} }, allergen));

  return others.flatMap((item) => {
    const namesakes = rowsByName.get(dishKey(item.name)) ?? [];
    const allergens = ALLERGENS.filter((allergen) =>
      namesakes.some((row) => contradicts(row, item, allergen)),
    );
    return allergens.length > 0 ? { item, allergens } : [];
  });
}
