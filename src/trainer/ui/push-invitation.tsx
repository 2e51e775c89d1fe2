import { Suspense } from 'react';
import { lazyScreen } from './lazy-screen.ts';

const PushOffer = lazyScreen(
  async () => (await import('./push-control.tsx')).PushOffer,
  ['account'],
);

/** Asks someone to turn notifications on. Its code and words arrive only when it is drawn. */
export function PushInvitation() {
  return (
    <Suspense>
      <PushOffer />
    </Suspense>
  );
}
