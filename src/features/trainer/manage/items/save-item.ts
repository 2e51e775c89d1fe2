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

function request(
  item: EditedItem,
  { confirmed = {}, despite = [], isWordingOnly = false }: Vouching = {},
) {
  const { menuId: menu, version } = item;
  const vouching = { confirmed, despite, wording_only: isWordingOnly };
  return supabase.rpc('save_item', { menu, version, stated: itemRow(item), ...vouching });
}

export const saveItem = (item: EditedItem, vouching?: Vouching) => change(request(item, vouching));

/** One after another, stopping at a refusal. The screen catches up once. */
export async function saveItems([first, ...rest]: EditedItem[]): Promise<void> {
  if (!first) return;
  let answer = await request(first);
  for (const item of rest) if (!answer.error) answer = await request(item);
  await change(Promise.resolve(answer));
}
