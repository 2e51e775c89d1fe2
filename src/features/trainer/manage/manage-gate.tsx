import { useSignals } from '@preact/signals-react/runtime';
import { lazyScreen } from '../parts/lazy-screen.ts';
import { Screen } from '../parts/screen.tsx';
import { lastRefreshFailed, refresh } from '../state/standing.ts';

let hasArrived = false;

const ManageScreens = lazyScreen(async () => {
  const screens = await import('./manage-screens.tsx');
  hasArrived = true;
  return screens.ManageScreens;
});

/** The manager's screens are not kept for use offline. Once open, they outlast a dropped connection. */
export function ManageGate() {
  useSignals();
  if (!lastRefreshFailed.value || hasArrived) return <ManageScreens />;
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
