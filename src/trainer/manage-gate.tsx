import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { Activity } from 'react';
import { isStale } from '../domain/menu/guest-check.ts';
import { lazyScreen } from './ui/lazy-screen.ts';
import { Screen } from './ui/screen.tsx';
import { useRestaurant } from './sync/restaurant.ts';
import { lastRefreshFailed, refresh } from './sync/membership.ts';

let hasArrived = false;

const ManageScreens = lazyScreen(async () => {
  const screens = await import('./manage-screens.tsx');
  hasArrived = true;
  return screens.ManageScreens;
}, ['account', 'lesson', 'manager']);

/**
 * The manager's screens are not kept for use offline. Once open, they outlast a dropped connection.
 * They show what is free, so on a stale copy they wait out of sight, with whatever was typed.
 */
export function ManageGate() {
  useSignals();
  const { fetchedAt, now } = useRestaurant();
  const isOffline = lastRefreshFailed.value;
  if (isOffline && !hasArrived) return <NeedsConnection />;
  const isWithheld = isOffline && isStale(fetchedAt, now);
  return (
    <>
      {isWithheld && <NeedsConnection />}
      <Activity mode={isWithheld ? 'hidden' : 'visible'}>
        <ManageScreens />
      </Activity>
    </>
  );
}

function NeedsConnection() {
  return (
    <Screen title={t`This needs a connection`}>
      <p>
        <Trans>Lessons and the menu work without one.</Trans>
      </p>
      <p>
        <button type="button" className="button" onClick={() => void refresh()}>
          <Trans>Try again</Trans>
        </button>
      </p>
    </Screen>
  );
}
