import { useMemo } from 'react';
import { cleanLine } from '../../../domain/text.ts';
import type { CorrectedReading } from '../../../menu-reader/plan/plan-reading.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { likeliestMenu, suggestedName } from './destination.ts';
import type { Work } from './draft.ts';

/** The menu that a file goes into. It is guessed from the file as read, so no correction moves it. */
export function useDestination(reading: CorrectedReading, newMenuId: string, work: Work) {
  const { workspace, restaurant } = useRestaurant();
  const rows = reading.asRead ?? reading.items;
  const { menus, items } = workspace;
  const [likeliest, suggested] = useMemo(
    () =>
      [likeliestMenu(rows, { menus, items }, restaurant.id), suggestedName(rows, menus)] as const,
    [rows, menus, items, restaurant.id],
  );
  // After a save whose answer was lost, the new menu is there, and a second try finds nothing to add.
  const menu = menus.find(({ id }) => id === ((work.menuId ?? likeliest) || newMenuId));
  const name = work.menuName ?? suggested;
  return { menu, menuId: menu?.id ?? newMenuId, name, savedName: cleanLine(name) || suggested };
}
