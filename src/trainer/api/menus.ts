import type { Season } from '../../domain/menu/item.ts';
import { rpc } from './client.ts';

interface MenuDetails extends Season {
  id: string;
  name: string;
  /** Without them, the menu stays where it is served. */
  restaurantIds?: string[];
}

/** An id that does not exist yet adds a menu. */
export async function saveMenu(menu: MenuDetails): Promise<void> {
  await rpc('save_menu', {
    menu: menu.id,
    name: menu.name,
    restaurants: menu.restaurantIds,
    starts_on: menu.startsOn ?? undefined,
    ends_on: menu.endsOn ?? undefined,
  });
}

/** Says which of the caller's restaurants serve it. Other restaurants keep it. */
export async function shareMenu(menuId: string, restaurantIds: string[]): Promise<void> {
  await rpc('share_menu', { menu: menuId, restaurants: restaurantIds });
}

export async function deleteMenu(menuId: string): Promise<void> {
  await rpc('delete_menu', { menu: menuId });
}
