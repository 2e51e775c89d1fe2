import { progressOf, type Progress, type Scheduled } from './progress.ts';
import type { Readiness } from './readiness.ts';
import { NOTHING_STUDIED } from './study-state.ts';

/** Facts made ready by one daily lesson. Fitted to the simulation: see docs/training.md. */
const FACTS_A_LESSON = { quick: 14, typical: 6 };

/** For a fact that is new, met, or right once: its share of the work, and the lessons that it spans. */
const STAGES = [
  { work: 1, lessons: 2 },
  { work: 0.75, lessons: 2 },
  { work: 0.4, lessons: 1 },
] as const;

/** How many more daily lessons it takes to be ready, for a quick learner and for a typical one. */
export function lessonsLeft(
  progress: Progress,
  { known, isReady }: Pick<Readiness, 'known' | 'isReady'>,
): { quick: number; typical: number } {
  if (isReady) return { quick: 0, typical: 0 };

  function stageOf({ key }: Scheduled) {
    const record = progress.records.get(key);
    return STAGES[record ? (record.rightDays > 0 ? 2 : 1) : 0];
  }
  const stages = progress.facts.filter(({ key }) => !known.has(key)).map(stageOf);
  const work = stages.reduce((sum, stage) => sum + stage.work, 0);
  const span = stages.reduce((longest, { lessons }) => Math.max(longest, lessons), 0);
  return {
    quick: span + Math.round(work / FACTS_A_LESSON.quick),
    typical: 3 * span + Math.round(work / FACTS_A_LESSON.typical),
  };
}

export const lessonsForNewcomer = (facts: Scheduled[]) =>
  lessonsLeft(progressOf(facts, NOTHING_STUDIED), { known: new Set(), isReady: false });
