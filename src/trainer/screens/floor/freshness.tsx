import { useSignals } from '@preact/signals-react/runtime';
import { isStale } from '../../../domain/menu/guest-check.ts';
import { ago } from '../../../domain/wording.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { lastRefreshFailed, refresh } from '../../sync/membership.ts';

/** How old the device's copy of the menu is. */
export function Freshness() {
  useSignals();
  const { fetchedAt, now } = useRestaurant();
  const updated = `Updated ${ago(now - fetchedAt)}.`;
  const retry = (
    <button type="button" className="text-button" onClick={() => void refresh()}>
      Refresh
    </button>
  );

  if (isStale(fetchedAt, now)) {
    return (
      <p role="alert" className="notice error">
        <strong>This copy of the menu is too old to trust for allergies.</strong> Until it is
        refreshed, everything that was free or removable reads “ask the kitchen”.{' '}
        {now > fetchedAt && updated} {retry}
      </p>
    );
  }
  return lastRefreshFailed.value ? (
    <p className="notice freshness">
      <span>
        <strong>No connection.</strong> {updated}
      </span>
      {retry}
    </p>
  ) : (
    <p className="small">{updated}</p>
  );
}
