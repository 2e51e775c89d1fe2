import type { Allergen, Allergens } from '../../domain/menu/allergens.ts';
import type { Item } from '../../domain/menu/item.ts';
import { rpc } from './client.ts';
import { itemRow } from '../../domain/rows.ts';
import { change } from '../sync/queries.ts';

export type EditedItem = Item & { menuId: string; version: number };

/** What the manager says in this very save. */
interface Vouching {
  confirmed?: Allergens;
  /** Those that they chose as free with a doubt in front of them. */
  despite?: Allergen[];
  isWordingOnly?: boolean;
}

function request(
  item: EditedItem,
  { confirmed = {}, despite = [], isWordingOnly = false }: Vouching = {},
) {
  const { menuId: menu, version } = item;
  const vouching = { confirmed, despite, wording_only: isWordingOnly };
  return rpc('save_item', { menu, version, stated: itemRow(item), ...vouching });
}

export const saveItem = (item: EditedItem, vouching?: Vouching) => change(request(item, vouching));

/** One after another, stopping at a refusal. The screen catches up once. */
export async function saveItems(items: EditedItem[]): Promise<void> {
  async function saveEach() {
    for (const item of items) await request(item);
  }
  if (items.length > 0) await change(saveEach());
}
