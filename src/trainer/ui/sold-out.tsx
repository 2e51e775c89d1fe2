import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { setSoldOut } from '../api/sold-out.ts';
import { explainFailure } from '../words/failures.ts';
import { useRestaurant, type RestaurantView } from '../sync/restaurant.ts';
import { refresh } from '../sync/membership.ts';

export function soldOutAt({ workspace, restaurant }: RestaurantView): Set<string> {
  const here = workspace.soldOut.filter(({ restaurantId }) => restaurantId === restaurant.id);
  return new Set(here.map(({ itemId }) => itemId));
}

export function SoldOutButton({ item }: { item: { id: string; name: string } }) {
  const view = useRestaurant();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const isSoldOut = soldOutAt(view).has(item.id);

  async function toggle() {
    setBusy(true);
    setFailure(undefined);
    await setSoldOut(view.restaurant.id, item.id, !isSoldOut).then(refresh, (error) =>
      setFailure(explainFailure(error)),
    );
    setBusy(false);
  }

  return (
    <>
      <button
        type="button"
        className="button secondary compact"
        aria-disabled={busy || undefined}
        onClick={() => busy || void toggle()}
      >
        {isSoldOut ? t`Put back on` : t`Mark sold out`}
        <span className="visually-hidden">: {item.name}</span>
      </button>
      {failure && (
        <p role="alert" className="notice error">
          {failure}
        </p>
      )}
    </>
  );
}
