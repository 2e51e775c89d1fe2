import { plural } from '@lingui/core/macro';
import type { Menu, Workspace } from '../../../domain/team/workspace.ts';
import { listed } from '../../words/format.ts';

const MOST_NAMED = 8;

/** The restaurants that serve a menu, in words. Empty where there is only one that it could be. */
export function servedAt(menu: Menu, { restaurants }: Workspace): string {
  if (restaurants.length === 1 && menu.restaurantIds.length === 1) return '';
  const own = restaurants.filter(({ id }) => menu.restaurantIds.includes(id));
  const names = [...own.map(({ name }) => name), ...menu.servedElsewhere].slice(0, MOST_NAMED);
  const unnamed = menu.restaurantIds.length - names.length;
  if (unnamed > 0)
    names.push(plural(unnamed, { one: '# other restaurant', other: '# other restaurants' }));
  return listed(names);
}
