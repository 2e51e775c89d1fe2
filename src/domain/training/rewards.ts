import { daysBetween } from '../days.ts';
import type { StudyState } from './study-state.ts';
import { daysAnswered, type Totals } from './totals.ts';

/** A weekend off does not end a streak. */
export const DAYS_OFF_FORGIVEN = 2;

/** A streak counts days with an answer. */
export function streakOf(totals: Totals, today: string): { current: number; best: number } {
  const days = daysAnswered(totals);
  const isUnbroken = (from: string | undefined, to: string) =>
    from !== undefined && daysBetween(from, to) <= DAYS_OFF_FORGIVEN + 1;

  let [run, best] = [0, 0];
  for (const [index, day] of days.entries()) {
    run = isUnbroken(days[index - 1], day) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  return { current: isUnbroken(days.at(-1), today) ? run : 0, best };
}

/** Each comes from the log alone, so a badge that is earned is never lost. */
export function badgesOf({ totals, comebacks }: StudyState, bestStreak: number) {
  const badges = [
    ['first-shift', totals.rightAnswers, 5],
    ['regular', bestStreak, 3],
    ['safe-hands', totals.rightAllergenAnswers, 25],
    ['comeback', comebacks, 10],
    ['full-week', bestStreak, 7],
    ['old-hand', totals.points, 2500],
  ] as const;
  return badges.map(([code, count, goal]) => ({ code, goal, isEarned: count >= goal }));
}

export type Badge = ReturnType<typeof badgesOf>[number];
