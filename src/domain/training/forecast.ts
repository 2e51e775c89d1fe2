import { progressOf, type Progress, type Scheduled } from './progress.ts';
import { DEFAULT_DAYS, isKnown, readiness, readyByFor } from './readiness.ts';

/** Facts made ready by one daily lesson. Fitted to the simulation: see docs/training.md. */
const FACTS_A_LESSON = { quick: 14, typical: 6 };

/** For a fact that is new, met, or right once: its share of the work, and the lessons that it spans. */
const STAGES = [
  { work: 1, lessons: 2 },
  { work: 0.75, lessons: 2 },
  { work: 0.4, lessons: 1 },
] as const;

/** How many more daily lessons it takes to be ready, for a quick learner and for a typical one. */
export function lessonsLeft(progress: Progress, today: string): { quick: number; typical: number } {
  if (progress.facts.length === 0 || readiness(progress, today).isReady)
    return { quick: 0, typical: 0 };

  function stageOf({ key }: Scheduled) {
    const record = progress.records.get(key);
    return STAGES[record ? (record.rightDays > 0 ? 2 : 1) : 0];
  }
  const stages = progress.facts.filter((fact) => !isKnown(progress, fact, today)).map(stageOf);
  const work = stages.reduce((sum, stage) => sum + stage.work, 0);
  const span = stages.reduce((longest, { lessons }) => Math.max(longest, lessons), 0);
  return {
    quick: span + Math.round(work / FACTS_A_LESSON.quick),
    typical: 3 * span + Math.round(work / FACTS_A_LESSON.typical),
  };
}

export const lessonsForNewcomer = (facts: Scheduled[], today: string) =>
  lessonsLeft(progressOf(facts, []), today);

/** Five days of lessons take a week. */
const DAYS_PER_LESSON = 1.4;

/**
 * The date that someone is held to, by the day they started: the restaurant's, if it has one for them.
 * Otherwise it is ten days, or as long as a quick learner needs for this menu.
 */
export function expectedDates(facts: Scheduled[], today: string, restaurantDate: string | null) {
  const days = Math.max(
    DEFAULT_DAYS,
    Math.ceil(lessonsForNewcomer(facts, today).quick * DAYS_PER_LESSON),
  );
  return (startedOn: string) => readyByFor(startedOn, restaurantDate, days);
}
