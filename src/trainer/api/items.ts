// A save sends only what differs from the stored item. The database leaves the rest as it stands.
import type { Allergen } from '../../domain/menu/allergens.ts';
import type { Component } from '../../domain/menu/component.ts';
import type { Diet, Marks } from '../../domain/menu/diets.ts';
import type { Item } from '../../domain/menu/item.ts';
import { spanishCheck } from '../../domain/menu/spanish-check.ts';
import { changedColumns, changedComponent, itemRow } from '../../domain/rows.ts';
import { rpc } from './client.ts';

/** An item as the manager saw it, with its own marks. One that is not saved yet has version 0. */
export type MenuItem = Item & { menuId: string; version: number };

/** What the manager says in this very save. */
export interface Vouching {
  confirmed?: Marks;
  /** Those that they chose as free with a reason to check in front of them. */
  despite?: Allergen[];
  isWordingOnly?: boolean;
}

/** What a save states of an item. A new one has no `before`. */
export const statedOf = (before: Item | undefined, after: Item) => ({
  ...(before ? changedColumns(before, after) : itemRow(after)),
  ...spanishCheck(before, after),
});

export async function saveItem(
  before: MenuItem,
  after: Item,
  { confirmed = {}, despite = [], isWordingOnly = false }: Vouching = {},
): Promise<void> {
  await rpc('save_item', {
    menu: before.menuId,
    version: before.version,
    stated: statedOf(before.version === 0 ? undefined : before, after),
    confirmed,
    despite,
    wording_only: isWordingOnly,
  });
}

export interface ItemEdit {
  before: MenuItem;
  after: Item;
}

/** One after another, stopping at a refusal. */
export async function saveItems(edits: ItemEdit[]): Promise<void> {
  for (const { before, after } of edits) await saveItem(before, after);
}

export const editRows = (edits: ItemEdit[]) =>
  edits.map(({ before, after }) => ({ ...changedColumns(before, after), version: before.version }));

/** All or nothing, on any menus. It renames nothing, and frees nothing. */
export async function changeItems(edits: ItemEdit[]): Promise<void> {
  await rpc('change_items', { changes: editRows(edits) });
}

export interface ItemImport {
  menuId: string;
  /** The menu's revision and items as the manager saw them. A new menu has 0 and none. */
  revision: number;
  stored: Item[];
  /** The changed and the new items. */
  items: Item[];
  removedIds: string[];
  /** The items and components of which the manager says that only the wording changed. */
  wordingOnlyIds: string[];
  /** The changed and the new components. `after` has their own marks. */
  components?: { before: Component; after: Component }[];
  /** The restaurant's own avoidances that the file brings. */
  foods?: string[];
  newMenu?: { name: string; restaurantId: string };
}

/** All or nothing. */
export async function importItems(plan: ItemImport): Promise<void> {
  const stored = new Map(plan.stored.map((item) => [item.id, item]));
  await rpc('import_items', {
    menu: plan.menuId,
    revision: plan.revision,
    stated_items: plan.items.map((after) => statedOf(stored.get(after.id), after)),
    removed: plan.removedIds,
    wording_only: plan.wordingOnlyIds,
    components: plan.components?.map(({ before, after }) => changedComponent(before, after)),
    foods: plan.foods,
    name: plan.newMenu?.name,
    restaurant: plan.newMenu?.restaurantId,
  });
}

export async function deleteItems(menuId: string, ids: string[]): Promise<void> {
  await rpc('delete_items', { menu: menuId, removed: ids });
}

export type Confirmation = {
  id: string;
  version: number;
  allergens: Allergen[];
  diets?: Diet[];
  /** Those that the sheet had no column for, and the manager asked the kitchen about. */
  despite: Allergen[];
};

export async function confirmFree(menuId: string, confirmations: Confirmation[]): Promise<void> {
  await rpc('confirm_free', { menu: menuId, confirmations });
}
