import { addDays } from '../days.ts';
import { toEpochMs } from '../timestamp.ts';
import type { Scheduled } from './progress.ts';
import { DEFAULT_DAYS } from './readiness.ts';
import type { TaughtItem } from './taught-item.ts';
import type { Topic } from './topics.ts';

type Arrival = Pick<Scheduled, 'madeAt' | 'arrivedAt' | 'startsOn'>;

/** Since when a fact about this item could have been learned. A component comes with its first dish. */
export function arrivalOf(item: TaughtItem, topic?: Topic): Arrival {
  const { createdAt, startsOn, firstMarkedAt, formerWording, component } = item;
  const madeAt = createdAt ? toEpochMs(createdAt) : 0;
  const arrivedAt = Math.max(
    madeAt,
    startsOn ? Date.parse(addDays(startsOn, -DEFAULT_DAYS)) : 0,
    topic === 'allergens' && firstMarkedAt ? toEpochMs(firstMarkedAt) : 0,
    formerWording.findLast(({ field }) => field === topic)?.until ?? 0,
    component?.dishes.reduce(
      (first, dish) => Math.min(first, arrivalOf(dish, topic).arrivedAt),
      Infinity,
    ) ?? 0,
  );
  return { madeAt, arrivedAt, startsOn };
}
