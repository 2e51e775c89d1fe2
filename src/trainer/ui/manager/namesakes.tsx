import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { asOwn } from '../../../domain/menu/component.ts';
import { withdrawnFrom, type Contradiction } from '../../../domain/menu/contradictions.ts';
import type { SavedItem, Workspace } from '../../../domain/team/workspace.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { SomeOf } from '../some-of.tsx';
import { Checkbox, withTicks } from './checkbox.tsx';

/** The items that a guest may see beside those of a menu. One that is not saved yet is served here. */
export function itemsServedWith(workspace: Workspace, menuId: string, here: string): SavedItem[] {
  const { menus, items, specials } = workspace;
  const restaurants = menus.find(({ id }) => id === menuId)?.restaurantIds ?? [here];
  const served = menus.filter(({ restaurantIds }) =>
    restaurantIds.some((id) => restaurants.includes(id)),
  );
  const ids = new Set(served.map(({ id }) => id));
  return [
    ...items.filter((item) => ids.has(item.menuId)),
    ...specials.filter(({ restaurantId }) => restaurants.includes(restaurantId)),
  ];
}

export function useNamesakes(found: Contradiction<SavedItem>[]) {
  const [spared, setSpared] = useState(new Set<string>());
  return namesakesOf(found, spared, setSpared);
}

/** Each starts ticked. `withdrawals` has the edit to save for each that still is. */
export function namesakesOf(
  found: Contradiction<SavedItem>[],
  spared: Set<string>,
  setSpared: (ids: Set<string>) => void,
) {
  const withdrawals = found
    .filter(({ item }) => !spared.has(item.id))
    .map((one) => ({
      before: asOwn(one.item),
      after: withdrawnFrom({ ...one, item: asOwn(one.item) }),
    }));
  return { found, spared, setSpared, withdrawals };
}

export function Namesakes({ found, spared, setSpared }: ReturnType<typeof namesakesOf>) {
  const { menus } = useRestaurant().workspace;
  if (found.length === 0) return null;

  return (
    <div
      id="namesakes"
      role="group"
      aria-label={t`Dishes of a like name`}
      className="notice editor-note"
    >
      <p>
        <Trans>
          <strong>These may be the same dish.</strong> Saving also withdraws their free or removable
          for the allergens named. Untick any that is a different dish.
        </Trans>
      </p>
      <SomeOf all={found}>
        {(shown) =>
          shown.map(({ item, allergens, by: otherName }) => (
            <Checkbox
              key={item.id}
              checked={!spared.has(item.id)}
              onChange={(isTicked) => setSpared(withTicks(spared, [item.id], !isTicked))}
            >
              <span className="row-text">
                <span>
                  {item.name}: {listed(allergens.map(allergenName))}
                </span>
                <span className="small">
                  {[
                    menus.find(({ id }) => id === item.menuId)?.name ?? t`Specials`,
                    item.section,
                    otherName !== item.name && t`like “${otherName}”`,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
            </Checkbox>
          ))
        }
      </SomeOf>
    </div>
  );
}
