import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { isStale } from '../../domain/menu/guest-check.ts';
import { useRestaurant } from '../sync/restaurant.ts';
import { lastRefreshFailed, refresh } from '../sync/membership.ts';
import { ago } from '../words/format.ts';

/** How old the device's copy of the menu is. */
export function Freshness() {
  useSignals();
  const { fetchedAt, now } = useRestaurant();
  const timeAgo = ago(now - fetchedAt);
  const updated = t`Updated ${timeAgo}.`;
  const retry = (
    <button type="button" className="text-button" onClick={() => void refresh()}>
      <Trans>Refresh</Trans>
    </button>
  );

  if (isStale(fetchedAt, now)) {
    return (
      <p role="alert" className="notice error">
        <Trans>
          <strong>This copy of the menu is too old to trust for allergies.</strong> Until it is
          refreshed, everything that was free or removable reads “ask the kitchen”.
        </Trans>{' '}
        {now > fetchedAt && updated} {retry}
      </p>
    );
  }
  return lastRefreshFailed.value ? (
    <p className="notice freshness">
      <span>
        <strong>
          <Trans>No connection.</Trans>
        </strong>{' '}
        {updated}
      </span>
      {retry}
    </p>
  ) : (
    <p className="small">{updated}</p>
  );
}
