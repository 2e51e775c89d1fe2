import memoize from 'memoize';
import { restaurantDay } from '../days.ts';
import { itemsAt } from '../menu/served-items.ts';
import type { Track } from '../team/job.ts';
import type { Restaurant, Workspace } from '../team/workspace.ts';
import { toEpochMs } from '../timestamp.ts';
import { courseOf, type Course } from './course.ts';
import { stagedFacts, type StagedFact } from './stages.ts';

/** A restaurant's course today, with its calendar. */
export interface Training extends Course {
  /** With their stages, and the general knowledge that goes with them. */
  factsFor: (track: Track) => StagedFact[];
  /** The manager's, if they set one. */
  restaurantDate: string | null;
  restaurantId: string;
  today: string;
  timeZone: string;
  /** The day that it first had a menu. */
  openedOn: string;
  /** All that is on its menus, in season or not. */
  servedIds: Set<string>;
}

/** What a restaurant's staff have to learn. A phone and the server both work it out from here. */
export function trainingAt(
  workspace: Pick<Workspace, 'menus' | 'items' | 'components'> & {
    company: { avoidedFoods: string[] };
  },
  { id, timeZone, readyBy, skippedTopics, stageMoves }: Restaurant,
  today: string,
): Training {
  const served = itemsAt(workspace, id);
  const course = courseOf(served, today, skippedTopics, workspace.company.avoidedFoods);
  const firstItemAt = served.reduce(
    (first, { createdAt }) => Math.min(first, toEpochMs(createdAt)),
    Infinity,
  );
  return {
    ...course,
    restaurantId: id,
    today,
    timeZone,
    restaurantDate: readyBy,
    factsFor: memoize((track: Track) =>
      stagedFacts(course, track, { moves: stageMoves, skippedTopics }),
    ),
    openedOn: served.length > 0 ? restaurantDay(timeZone, firstItemAt) : today,
    servedIds: new Set(served.map((item) => item.id)),
  };
}
