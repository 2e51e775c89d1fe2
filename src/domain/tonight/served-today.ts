import { partsResolver, type Held } from '../menu/component.ts';
import { isInSeason } from '../menu/season.ts';
import { itemsAt } from '../menu/served-items.ts';
import type { SavedItem, Workspace } from '../team/workspace.ts';

export type Served = SavedItem & { menuName: string; held: Held[]; isSpecial?: boolean };

type Menus = Pick<Workspace, 'menus' | 'items' | 'specials' | 'components'>;

/** Those of a restaurant's specials or shortages that have not ended. An offline phone drops them too. */
export function standingAt<T extends { restaurantId: string; endsOn: string | null }>(
  all: T[],
  restaurantId: string,
  today: string,
): T[] {
  return all.filter((one) => one.restaurantId === restaurantId && today <= (one.endsOn ?? today));
}

/** All that a guest can be offered: the specials, then the menus. */
export function servedToday(workspace: Menus, restaurantId: string, today: string): Served[] {
  const heldBy = partsResolver(workspace.components);
  return [
    ...standingAt(workspace.specials, restaurantId, today).map((special) => ({
      ...special,
      menuName: '',
      held: heldBy(special),
      isSpecial: true,
    })),
    ...itemsAt(workspace, restaurantId).filter((item) => isInSeason(item, today)),
  ];
}

export const idsAt = (shortages: Workspace['soldOut'], restaurantId: string, today: string) =>
  new Set(standingAt(shortages, restaurantId, today).map(({ itemId }) => itemId));
