import type { Season } from '../../domain/menu/item.ts';
import { changedFields } from '../../domain/rows.ts';
import { rpc } from './client.ts';

interface MenuDetails extends Season {
  name: string;
}

/** Trying again with the same id adds no second menu. */
export async function addMenu(
  id: string,
  menu: MenuDetails,
  restaurantIds: string[],
): Promise<void> {
  await rpc('save_menu', {
    menu: id,
    name: menu.name,
    restaurants: restaurantIds,
    starts_on: menu.startsOn ?? undefined,
    ends_on: menu.endsOn ?? undefined,
  });
}

export async function changeMenu(
  id: string,
  before: MenuDetails,
  after: MenuDetails,
): Promise<void> {
  await rpc('change_menu', { menu: id, changes: changedFields(before, after) });
}

/** Says which of the caller's restaurants serve it. Other restaurants keep it. */
export async function shareMenu(menuId: string, restaurantIds: string[]): Promise<void> {
  await rpc('share_menu', { menu: menuId, restaurants: restaurantIds });
}

export async function deleteMenu(menuId: string): Promise<void> {
  await rpc('delete_menu', { menu: menuId });
}
