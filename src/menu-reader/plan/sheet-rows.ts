// An allergen sheet speaks of dishes that are on the menu already. A row that names none of them may
// still mean one, which would stay free while the sheet says otherwise, so the manager must place it.
import { nameKey } from '../../domain/menu/fold.ts';
import type { Item } from '../../domain/menu/item.ts';
import { merged } from './duplicates.ts';
import { matchItems } from './match-items.ts';
import type { ImportedItem } from '../reading.ts';

/** Where the manager put a row that matches nothing. */
export type Placement = 'aside' | 'new' | { itemId: string };

export interface Pairing {
  row: ImportedItem;
  /** None for a new item. */
  item?: Item;
  /** The row speaks for several dishes, or the dish has several rows. */
  isAmbiguous?: boolean;
}

export function pairSheet(
  rows: ImportedItem[],
  menu: Item[],
  placements: ReadonlyMap<string, Placement> = new Map(),
): { pairings: Pairing[]; unmatched: ImportedItem[]; unplaced: number } {
  const targets = dishesNamedBy(rows, menu);
  const unmatched = rows.filter((row) => !targets.has(row));
  const byId = new Map(menu.map((item) => [item.id, item]));
  const placed = unmatched.flatMap((row) => {
    const placement = placements.get(row.name);
    const item = typeof placement === 'object' && byId.get(placement.itemId);
    return item ? { row, item, isAmbiguous: false } : [];
  });
  const named = [...targets].flatMap(([row, items]) =>
    items.map((item) => ({ row, item, isAmbiguous: items.length > 1 })),
  );

  // The cup and the bowl are one dish, with the worse status of each allergen.
  const pairings = [...Map.groupBy([...named, ...placed], ({ item }) => item)].flatMap(
    ([item, group]): Pairing[] =>
      group.length > 1
        ? [{ row: merged(group.map(({ row }) => row)), item, isAmbiguous: true }]
        : group,
  );
  const placedAs = (placement: Placement) =>
    unmatched.filter(({ name }) => placements.get(name) === placement);
  const added = placedAs('new').map((row) => ({ row }));
  const unplaced = unmatched.length - placed.length - added.length - placedAs('aside').length;
  return { pairings: [...pairings, ...added], unmatched, unplaced };
}

/** A row is one item, except that a sheet's only row of a name speaks for every dish of that name. */
function dishesNamedBy(rows: ImportedItem[], menu: Item[]): Map<ImportedItem, Item[]> {
  const matches = matchItems(rows, menu, {});
  const targets = new Map<ImportedItem, Item[]>();
  for (const row of rows) {
    const item = matches.get(row);
    if (item) targets.set(row, [item]);
  }

  const taken = new Set(matches.values());
  const rowsByName = Map.groupBy(rows, ({ name }) => nameKey(name));
  for (const item of menu.filter((entry) => !taken.has(entry))) {
    const [row, another] = rowsByName.get(nameKey(item.name)) ?? [];
    if (row && !another && !row.producer) targets.get(row)?.push(item);
  }
  return targets;
}
