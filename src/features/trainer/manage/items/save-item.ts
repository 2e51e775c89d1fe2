import type { Allergens } from '../../../../domain/menu/allergens.ts';
import type { Item } from '../../../../domain/menu/item.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { itemRow } from '../../../../lib/trainer/rows.ts';
import { change } from '../queries.ts';

export type EditedItem = Item & { menuId: string; version: number };

export function saveItem(item: EditedItem, confirmed: Allergens = {}): Promise<void> {
  const { menuId: menu, version } = item;
  return change(supabase.rpc('save_item', { menu, version, stated: itemRow(item), confirmed }));
}
