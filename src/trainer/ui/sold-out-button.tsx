import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { idsAt } from '../../domain/tonight/served-today.ts';
import { setStock } from '../api/sold-out.ts';
import { refresh } from '../sync/membership.ts';
import { asOwnChange } from '../sync/own-change.ts';
import { useRestaurant } from '../sync/restaurant.ts';
import { explainFailure } from '../words/failures.ts';

export function SoldOutButton({ item }: { item: { id: string; name: string } }) {
  const { workspace, restaurant, today } = useRestaurant();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const own = workspace.soldOut.filter(({ itemId }) => itemId === item.id);
  const isSoldOut = idsAt(own, restaurant.id, today).has(item.id);
  const canKeep =
    isSoldOut && own.some(({ restaurantId, endsOn }) => restaurantId === restaurant.id && endsOn);

  async function save(stock: 'in' | 'out', isKept?: boolean) {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    await asOwnChange(() => setStock(restaurant.id, item.id, stock, isKept).then(refresh)).catch(
      (error) => setFailure(explainFailure(error)),
    );
    setBusy(false);
  }

  const subject = <span className="visually-hidden">: {item.name}</span>;
  return (
    <>
      <button
        type="button"
        className="button secondary compact"
        aria-disabled={busy || undefined}
        onClick={() => void save(isSoldOut ? 'in' : 'out')}
      >
        {isSoldOut ? t`Put back on` : t`Mark sold out`}
        {subject}
      </button>
      {canKeep && (
        <button
          type="button"
          className="text-button"
          aria-disabled={busy || undefined}
          onClick={() => void save('out', true)}
        >
          {t`Keep off after tonight`}
          {subject}
        </button>
      )}
      {failure && (
        <p role="alert" className="notice error">
          {failure}
        </p>
      )}
    </>
  );
}
