import type { Allergen, Allergens } from '../../../../domain/menu/allergens.ts';
import type { Item } from '../../../../domain/menu/item.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { itemRow } from '../../../../lib/trainer/rows.ts';
import { change } from '../queries.ts';

export type EditedItem = Item & { menuId: string; version: number };

/** What the manager says in this very save. */
interface Vouching {
  confirmed?: Allergens;
  /** Those that they chose as free with a doubt in front of them. */
  despite?: Allergen[];
  isWordingOnly?: boolean;
}

export function saveItem(
  item: EditedItem,
  { confirmed = {}, despite = [], isWordingOnly = false }: Vouching = {},
): Promise<void> {
  const { menuId: menu, version } = item;
  const vouching = { confirmed, despite, wording_only: isWordingOnly };
  return change(supabase.rpc('save_item', { menu, version, stated: itemRow(item), ...vouching }));
}
