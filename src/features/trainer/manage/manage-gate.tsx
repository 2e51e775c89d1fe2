import { useSignals } from '@preact/signals-react/runtime';
import { Activity } from 'react';
import { isStale } from '../../../domain/menu/guest-check.ts';
import { lazyScreen } from '../parts/lazy-screen.ts';
import { Screen } from '../parts/screen.tsx';
import { usePlace } from '../state/place.ts';
import { lastRefreshFailed, refresh } from '../state/standing.ts';

let hasArrived = false;

const ManageScreens = lazyScreen(async () => {
  const screens = await import('./manage-screens.tsx');
  hasArrived = true;
  return screens.ManageScreens;
});

/**
 * The manager's screens are not kept for use offline. Once open, they outlast a dropped connection.
 * They show what is free, so on a stale copy they wait out of sight, with whatever was typed.
 */
export function ManageGate() {
  useSignals();
  const { fetchedAt, now } = usePlace();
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
    <Screen title="This needs a connection">
      <p>Lessons and the menu work without one.</p>
      <p>
        <button type="button" className="button" onClick={() => void refresh()}>
          Try again
        </button>
      </p>
    </Screen>
  );
}
