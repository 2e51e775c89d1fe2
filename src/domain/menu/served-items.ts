import { partsResolver, type Component, type Held, type OwnMarks } from './component.ts';
import type { Item, Season } from './item.ts';
import { overlap } from './season.ts';

/** An item as staff meet it. The sample restaurant has no menus or components. */
export type Listing = Item &
  Partial<OwnMarks> & {
    menuName?: string;
    isSpecial?: boolean;
    held?: Held[];
    /** For a manager: the recipes that its words name, and that it does not list. */
    unlisted?: Component[];
    photo?: string | null;
  };

interface Menus<T> {
  menus: (Season & { id: string; name: string; restaurantIds: string[] })[];
  items: T[];
  components?: Component[];
}

/** One restaurant's items in the order of its menus, each with its menu's name, its days and its components. */
export function itemsAt<T extends Item & { menuId: string }>(
  { menus, items, components = [] }: Menus<T>,
  restaurantId: string,
): (T & { menuName: string; held: Held[] })[] {
  const heldBy = partsResolver(components);
  const byMenu = Map.groupBy(items, ({ menuId }) => menuId);
  return menus
    .filter(({ restaurantIds }) => restaurantIds.includes(restaurantId))
    .flatMap((menu) =>
      (byMenu.get(menu.id) ?? []).map((item) => ({
        ...item,
        ...overlap(item, menu),
        menuName: menu.name,
        held: heldBy(item),
      })),
    );
}
