import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { retention } from '../../../domain/retention.ts';
import { fetchAllergenChanges, type AllergenChanges } from '../../api/allergen-changes.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Screen } from '../../ui/screen.tsx';
import { ChangedItem } from './changed-item.tsx';

/** Where an announcement leads. It shows only what the server has just said, and never the phone's copy. */
export function AllergenChangesScreen() {
  const { workspace, restaurant, now } = useRestaurant();
  const [latest, setLatest] = useState<{ minute: number; answer: AllergenChanges | 'failed' }>();
  const [attempt, setAttempt] = useState(0);
  const minute = Math.floor(now / 60_000);
  useEffect(() => {
    let isLatest = true;
    void fetchAllergenChanges(restaurant.id)
      .catch(() => 'failed' as const)
      .then((answer) => isLatest && setLatest({ minute, answer }));
    return () => {
      isLatest = false;
    };
  }, [restaurant.id, workspace.stamp, minute, attempt]);

  // A phone that wakes hours later must not show what was so then.
  const changes = latest && Math.abs(minute - latest.minute) <= 2 ? latest.answer : undefined;

  function retry() {
    setLatest(undefined);
    setAttempt(attempt + 1);
  }

  return (
    <Screen title={t`Allergen changes`}>
      {changes === undefined && <p role="status">{t`Loading...`}</p>}
      {changes === 'failed' && (
        <div role="alert" className="notice error stack">
          <p>
            <Trans>
              The changes could not be loaded. Until they are, ask the kitchen about any allergy.
            </Trans>
          </p>
          <p>
            <button type="button" className="button secondary" onClick={retry}>
              <Trans>Try again</Trans>
            </button>
          </p>
        </div>
      )}
      {typeof changes === 'object' && <ChangeList {...changes} />}
      <p>
        <Link className="button" href="/menu">
          <Trans>Open the menu</Trans>
        </Link>
      </p>
    </Screen>
  );
}

function ChangeList({ items, count }: AllergenChanges) {
  const days = retention.allergenChangeDays;
  if (count === 0)
    return (
      <p>{t`There are no changes to show from the last ${days} days. If a notice named an item in that time, it has since been removed from the menu: ask the kitchen about it.`}</p>
    );
  return (
    <>
      <p>{t`From the last ${days} days, newest first. The menu has each item’s other allergens.`}</p>
      <ul className="plain-list entries">
        {items.map((item) => (
          <ChangedItem key={item.id} item={item} />
        ))}
      </ul>
      {count > items.length && (
        <p className="notice">
          {plural(count - items.length, {
            one: '# more item changed. Look it up on the menu.',
            other: '# more items changed. Look them up on the menu.',
          })}
        </p>
      )}
    </>
  );
}
