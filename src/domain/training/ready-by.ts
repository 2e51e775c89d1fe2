import { addDays } from '../days.ts';
import { lessonsForNewcomer } from './forecast.ts';
import type { Scheduled } from './progress.ts';
import { DEFAULT_DAYS } from './readiness.ts';

/** Five days of lessons take a week. */
const DAYS_PER_LESSON = 1.4;

/** Ten days, or as long as a quick learner needs for this course. */
export const daysAllowedFor = (facts: Scheduled[]) =>
  Math.max(DEFAULT_DAYS, Math.ceil(lessonsForNewcomer(facts).quick * DAYS_PER_LESSON));

export interface Deadline {
  /** The manager's, if they set one. */
  restaurantDate: string | null;
  daysAllowed: number;
}

/** The restaurant's date holds for those who started before it. Anyone else has the days allowed. */
export function readyBy(startedOn: string, { restaurantDate, daysAllowed }: Deadline): string {
  return restaurantDate !== null && restaurantDate >= startedOn
    ? restaurantDate
    : addDays(startedOn, daysAllowed - 1);
}

/**
 * Lessons push hardest until this day, which no screen shows. It stays the tenth on a long menu,
 * because pacing for a later date makes a quick learner slower: see docs/training.md.
 */
export const pushUntil = (startedOn: string, restaurantDate: string | null) =>
  readyBy(startedOn, { restaurantDate, daysAllowed: DEFAULT_DAYS });
