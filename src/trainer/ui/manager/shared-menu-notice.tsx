import type { ReactNode } from 'react';
import { useRestaurant } from '../../sync/restaurant.ts';
import { servedAt } from './served-at.ts';

interface Props {
  menuId: string;
  /** What this very change does at those restaurants. */
  children?: ReactNode;
}

/** Says who else a change reaches. Nothing for a menu that is new, or that one restaurant serves. */
export function SharedMenuNotice({ menuId, children }: Props) {
  const { workspace } = useRestaurant();
  const menu = workspace.menus.find(({ id }) => id === menuId);
  if (!menu || menu.restaurantIds.length < 2) return null;
  return (
    <p className="notice">
      <strong>{menu.name} is shared.</strong> Changes apply at {servedAt(menu, workspace)}.{' '}
      {children}
    </p>
  );
}
