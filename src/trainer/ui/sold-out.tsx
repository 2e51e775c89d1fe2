import { t } from '@lingui/core/macro';
import { Suspense } from 'react';
import { idsAt } from '../../domain/tonight/served-today.ts';
import type { RestaurantView } from '../sync/restaurant.ts';
import { lazyScreen } from './lazy-screen.ts';

export const tonightMarks = ({ workspace, restaurant, today }: RestaurantView) => ({
  soldOut: idsAt(workspace.soldOut, restaurant.id, today),
  runningLow: idsAt(workspace.runningLow, restaurant.id, today),
});

interface BadgesProps {
  item: { id: string; isSpecial?: boolean };
  marks: ReturnType<typeof tonightMarks>;
}

export function TonightBadges({ item, marks }: BadgesProps) {
  return (
    <>
      {marks.soldOut.has(item.id) && <span className="badge alert">{t`Sold out`}</span>}
      {marks.runningLow.has(item.id) && <span className="badge">{t`Running low`}</span>}
      {item.isSpecial && <span className="badge gain">{t`Special`}</span>}
    </>
  );
}

/** Only a manager has it, so a server's first screen does without its code and its words. */
const Button = lazyScreen(
  async () => (await import('./sold-out-button.tsx')).SoldOutButton,
  ['account'],
);

export function SoldOutButton({ item }: { item: { id: string; name: string } }) {
  return (
    <Suspense>
      <Button item={item} />
    </Suspense>
  );
}
