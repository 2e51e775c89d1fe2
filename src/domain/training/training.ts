import { dayIn } from '../days.ts';
import { itemsAt } from '../menu/served-items.ts';
import { EARLIEST_DAY, itemIdOf, type Answer } from './answer.ts';
import { courseOf } from './course.ts';
import { toEpochMs } from '../timestamp.ts';
import type { Restaurant, Workspace } from '../team/workspace.ts';

/** What a restaurant's staff have to learn. A phone and the server both work it out from here. */
export function trainingAt(
  workspace: Pick<Workspace, 'menus' | 'items'>,
  restaurant: Restaurant,
  today: string,
) {
  const served = itemsAt(workspace, restaurant.id);
  const firstItemAt = served.reduce(
    (first, { createdAt }) => Math.min(first, toEpochMs(createdAt)),
    Infinity,
  );

  return {
    ...courseOf(served, today, restaurant.skippedTopics),

    /** A person's days count from when they were on the team and it had a menu. */
    startOf(joinedAt: string, log: Answer[]): string {
      const assignedOn =
        served.length > 0
          ? dayIn(restaurant.timeZone, Math.max(toEpochMs(joinedAt), firstItemAt))
          : today;
      const items = new Set(served.map(({ id }) => id));
      const here = log.filter(
        (answer) => answer.day >= EARLIEST_DAY && items.has(itemIdOf(answer)),
      );
      return here.reduce((first, { day }) => (day < first ? day : first), assignedOn);
    },
  };
}

export type Training = ReturnType<typeof trainingAt>;
