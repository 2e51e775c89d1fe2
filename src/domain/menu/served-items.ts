import type { Item, Season } from './item.ts';
import { overlap } from './season.ts';

/** The sample restaurant has no menus. */
export type Listing = Item & { menuName?: string };

interface Menus<T> {
  menus: (Season & { id: string; name: string; restaurantIds: string[] })[];
  items: T[];
}

/** One restaurant's items in the order of its menus, each with its menu's name and the days that it is served. */
export function itemsAt<T extends Item & { menuId: string }>(
  { menus, items }: Menus<T>,
  restaurantId: string,
): (T & { menuName: string })[] {
  const byMenu = Map.groupBy(items, ({ menuId }) => menuId);
  return menus
    .filter(({ restaurantIds }) => restaurantIds.includes(restaurantId))
    .flatMap((menu) =>
      (byMenu.get(menu.id) ?? []).map((item) => ({
        ...item,
        ...overlap(item, menu),
        menuName: menu.name,
      })),
    );
}
