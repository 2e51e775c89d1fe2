import { Suspense } from 'react';
import { toEpochMs } from '../../domain/timestamp.ts';
import { useRestaurant } from '../sync/restaurant.ts';
import { lazyScreen } from './lazy-screen.ts';

/** For how long a company counts as new. */
const NEW_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

const FirstStepsList = lazyScreen(
  async () => (await import('./first-steps-list.tsx')).FirstStepsList,
  ['account'],
);

/** A new company's checklist. Only a director who joined lately can have one, so nobody else loads it. */
export function FirstSteps() {
  const { workspace, now } = useRestaurant();
  const { role, joinedAt } = workspace.member;
  if (role !== 'director' || now - toEpochMs(joinedAt) > NEW_DAYS * DAY_MS) return null;
  return (
    <Suspense>
      <FirstStepsList days={NEW_DAYS} />
    </Suspense>
  );
}
