import { t } from '@lingui/core/macro';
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
  const { name } = menu;
  const restaurants = servedAt(menu, workspace);
  return (
    <p className="notice">
      <strong>{t`${name} is shared.`}</strong> {t`Changes apply at ${restaurants}.`} {children}
    </p>
  );
}
