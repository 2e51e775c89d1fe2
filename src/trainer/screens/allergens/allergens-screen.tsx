import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo } from 'react';
import { Link, useSearchParams } from 'wouter';
import { SelectField } from '../../../ui/select-field.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { SharedMenuNotice } from '../../ui/manager/shared-menu-notice.tsx';
import { Screen } from '../../ui/screen.tsx';
import { checkItem } from './checked-item.ts';
import { ConfirmFree } from './confirm-free.tsx';
import { ItemsToCheck } from './items-to-check.tsx';
import { Warnings } from './warnings.tsx';

export function AllergensScreen() {
  const { workspace, restaurant } = useRestaurant();
  const [params, setParams] = useSearchParams();
  const { menus } = workspace;
  const menu =
    menus.find(({ id }) => id === params.get('menu')) ??
    menus.find(({ restaurantIds }) => restaurantIds.includes(restaurant.id)) ??
    menus[0];
  const menuId = menu?.id;
  const checked = useMemo(
    () => workspace.items.filter((item) => item.menuId === menuId).map(checkItem),
    [workspace.items, menuId],
  );

  return (
    <Screen title={t`Allergens`} width="wide">
      <p className="lede">
        <Trans>
          Staff are told to ask the kitchen about everything that you have not marked. Only a
          manager can confirm an item free.
        </Trans>
      </p>
      {menus.length > 1 && (
        <div className="field-grid controls">
          <SelectField
            name="menu"
            label={t`Menu`}
            value={menuId}
            options={menus.map(({ id, name }) => [id, name])}
            onChange={({ target }) => setParams({ menu: target.value }, { replace: true })}
          />
        </div>
      )}
      {menuId && checked.length > 0 ? (
        <div key={menuId} className="stack">
          <SharedMenuNotice menuId={menuId} />
          <Warnings checked={checked} />
          <ItemsToCheck checked={checked} />
          <ConfirmFree menuId={menuId} checked={checked} />
        </div>
      ) : (
        <p className="panel">
          <Trans>
            There are no items yet. <Link href="/manage/menus/import">Import a menu</Link>
          </Trans>
        </p>
      )}
    </Screen>
  );
}
