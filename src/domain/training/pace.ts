// When a person will be ready, and whether that is soon enough.
import { addDays, daysBetween } from '../days.ts';
import { lessonsLeftFor, lessonsToReach } from './forecast.ts';
import type { Progress } from './progress.ts';
import { DEFAULT_DAYS } from './readiness.ts';
import { DAYS_OFF_FORGIVEN } from './rewards.ts';
import type { Staged } from './stages.ts';
import { daysAnswered, wrongAnswers, type Totals } from './totals.ts';

export const STATUSES = ['ready', 'on-track', 'behind', 'stopped', 'not-started'] as const;

export type Status = (typeof STATUSES)[number];

/** Five days of lessons take a week. */
export const DAYS_PER_LESSON = 1.4;
/** Of a fact that is met and not yet known, against a new one. */
const WORK_IN_HAND = 0.7;
/** How often someone studies is read from this many days, and taken as daily for this many more. */
const HABIT = { days: 14, prior: 3 };

export function statusOf(pace: {
  isReady: boolean;
  isLate: boolean;
  today: string;
  lastStudiedOn: string | null;
}): Status {
  if (pace.isReady) return 'ready';
  if (pace.lastStudiedOn === null) return 'not-started';
  if (daysBetween(pace.lastStudiedOn, pace.today) > DAYS_OFF_FORGIVEN + 1) return 'stopped';
  return pace.isLate ? 'behind' : 'on-track';
}

function daysPerLesson(totals: Totals, today: string): number {
  const before = daysAnswered(totals).filter((day) => day < today);
  const days = Math.min(HABIT.days, daysBetween(before[0] ?? today, today));
  const lessons = before.filter((day) => daysBetween(day, today) <= days).length;
  return (days + HABIT.prior) / (lessons + HABIT.prior);
}

interface Person {
  progress: Progress<Staged>;
  known: Set<string>;
  isReady: boolean;
  isVeteran: boolean;
  totals: Totals;
  today: string;
  startedOn: string;
}

/** The restaurant's date holds for those who started before it. */
export function paceOf(person: Person, restaurantDate: string | null) {
  const { progress, known, isReady, isVeteran, totals, today, startedOn } = person;
  const { records } = progress;
  const facts = progress.facts.filter(({ stage }) => stage === 1);
  const toLearn = facts.filter(({ key }) => !known.has(key));
  const work = toLearn.reduce((sum, { key }) => sum + (records.has(key) ? WORK_IN_HAND : 1), 0);
  const lessons = lessonsToReach(facts, 1);
  const missed = wrongAnswers(totals);
  const workLeft = work / Math.max(1, facts.length);
  const outlook = { lessons, workLeft, isVeteran, missed, asked: missed + totals.rightAnswers };
  const needsTwoDays = toLearn.some(
    ({ key, isAllergen }) => isAllergen && !records.get(key)?.rightDays,
  );
  const lessonsLeft = isReady ? 0 : Math.max(lessonsLeftFor(outlook), needsTwoDays ? 2 : 1);

  const lastStudiedOn = totals.latestDays[0]?.[0] ?? null;
  const nextLesson = addDays(today, Number((lastStudiedOn ?? '') >= today));
  const days = Math.round((lessonsLeft - 1) * daysPerLesson(totals, today));
  const expectedOn = isReady ? null : addDays(nextLesson, days);

  const goal = restaurantDate !== null && restaurantDate >= startedOn ? restaurantDate : null;
  const usualDays = Math.max(DEFAULT_DAYS, Math.ceil(lessons.typical * DAYS_PER_LESSON));
  const isLate = (expectedOn ?? '') > (goal ?? addDays(startedOn, usualDays - 1));
  const status = statusOf({ isReady, isLate, today, lastStudiedOn });
  return { status, lessonsLeft, expectedOn, goal, lastStudiedOn };
}
