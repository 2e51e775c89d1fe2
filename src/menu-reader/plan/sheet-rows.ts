// An allergen sheet speaks of dishes that are on the menu already. A row that names none of them may
// still mean one, which would stay free while the sheet says otherwise, so the manager must match it.
import { nameKey } from '../../domain/menu/fold.ts';
import type { Item } from '../../domain/menu/item.ts';
import { merged } from '../merged-rows.ts';
import { matchItems } from './match-items.ts';
import type { ImportedItem } from '../reading.ts';

/** What the manager says of a row that names nothing on the menu. */
export type RowMatch = 'aside' | 'new' | { itemId: string };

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
  rowMatches: ReadonlyMap<string, RowMatch> = new Map(),
): { pairings: Pairing[]; unmatched: ImportedItem[]; undecided: number } {
  const targets = dishesNamedBy(rows, menu);
  const unmatched = rows.filter((row) => !targets.has(row));
  const byId = new Map(menu.map((item) => [item.id, item]));
  const matched = unmatched.flatMap((row) => {
    const rowMatch = rowMatches.get(row.name);
    const item = typeof rowMatch === 'object' && byId.get(rowMatch.itemId);
    return item ? { row, item, isAmbiguous: false } : [];
  });
  const named = [...targets].flatMap(([row, items]) =>
    items.map((item) => ({ row, item, isAmbiguous: items.length > 1 })),
  );

  // The cup and the bowl are one dish, with the worse status of each allergen.
  const pairings = [...Map.groupBy([...named, ...matched], ({ item }) => item)].flatMap(
    ([item, group]): Pairing[] =>
      group.length > 1
        ? [{ row: merged(group.map(({ row }) => row)), item, isAmbiguous: true }]
        : group,
  );
  const decidedAs = (rowMatch: RowMatch) =>
    unmatched.filter(({ name }) => rowMatches.get(name) === rowMatch);
  const added = decidedAs('new').map((row) => ({ row }));
  const undecided = unmatched.length - matched.length - added.length - decidedAs('aside').length;
  return { pairings: [...pairings, ...added], unmatched, undecided };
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
