import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { dietsOf } from '../../../domain/menu/diets.ts';
import { isStale, withoutReassurance } from '../../../domain/menu/guest-check.ts';
import { isManager } from '../../../domain/team/member.ts';
import { servedToday } from '../../../domain/tonight/served-today.ts';
import { deviceStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { FirstSteps } from '../../ui/first-steps.tsx';
import { Screen } from '../../ui/screen.tsx';
import { SoldOutButton, TonightBadges, tonightMarks } from '../../ui/sold-out.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { FloorMenu } from './floor-menu.tsx';
import { Freshness } from '../../ui/freshness.tsx';

export function MenuScreen() {
  const view = useRestaurant();
  const { workspace, restaurant, today, fetchedAt, now } = view;
  const stale = isStale(fetchedAt, now);
  const items = useMemo(() => {
    const served = servedToday(workspace, restaurant.id, today);
    return stale ? served.map(withoutReassurance) : served;
  }, [workspace, restaurant.id, today, stale]);
  const marks = tonightMarks(view);
  const manages = isManager(workspace.member);

  return (
    <Screen title={t`Menu`}>
      <Freshness />
      <FirstSteps />
      {items.length > 0 ? (
        <FloorMenu
          items={items}
          diets={dietsOf(workspace.company)}
          needsKept={{ store: deviceStore, key: storageKeys.guestAllergies }}
          badges={(item) => <TonightBadges item={item} marks={marks} />}
          actions={(item) =>
            manages && (
              <div className="cluster">
                <SoldOutButton item={item} />
                <Link
                  className="button secondary compact"
                  href={
                    item.isSpecial
                      ? `/manage/tonight/specials/${item.id}`
                      : `/manage/menus/${item.menuId}/items/${item.id}`
                  }
                >
                  <Trans>Edit</Trans>
                </Link>
              </div>
            )
          }
        />
      ) : (
        <div className="panel stack no-menu">
          <h2>
            <Trans>Nothing is on today’s menu</Trans>
          </h2>
          {manages ? (
            <p>
              <Link className="button" href="/manage/menus">
                <Trans>Add your menu</Trans>
              </Link>
            </p>
          ) : (
            <p>
              <Trans>It appears here as soon as your manager adds it.</Trans>
            </p>
          )}
        </div>
      )}
    </Screen>
  );
}
