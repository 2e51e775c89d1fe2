import { counted, listed } from '../../../domain/wording.ts';
import type { Menu, Workspace } from '../../../domain/team/workspace.ts';

const MOST_NAMED = 8;

/** The restaurants that serve a menu, in words. Empty where there is only one that it could be. */
export function servedAt(menu: Menu, { restaurants }: Workspace): string {
  if (restaurants.length === 1 && menu.restaurantIds.length === 1) return '';
  const own = restaurants.filter(({ id }) => menu.restaurantIds.includes(id));
  const names = [...own.map(({ name }) => name), ...menu.servedElsewhere].slice(0, MOST_NAMED);
  const unnamed = menu.restaurantIds.length - names.length;
  return listed(unnamed > 0 ? [...names, counted(unnamed, 'other restaurant')] : names);
}
