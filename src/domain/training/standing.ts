// Whether a person has reached a stage. docs/training.md puts this in words.
import { DAYS_TO_KNOW } from './fact-record.ts';
import { masteryOf, type Mastery } from './mastery.ts';
import { progressOf, type Progress } from './progress.ts';
import { knownKeys, meterOf, type Meter } from './readiness.ts';
import { sinceMastery } from './since-mastery.ts';
import { STAGES, type Stage } from './stage-defaults.ts';
import type { Staged } from './stages.ts';
import type { StudyState } from './study-state.ts';

export interface StageStanding<F> extends Meter {
  stage: Stage;
  isReached: boolean;
  /** It was first reached before today, whether or not it still holds. */
  wasReached: boolean;
  /** That it was reached is on record, so no edit of the menu can hide it. */
  isNoted: boolean;
  /** Once it is reached: what has come or changed since, and is still to learn. */
  newFacts: F[];
}

/** Where a person stands with these facts. Each stage is reached only after the one before, and ready is the first. */
export function standingOn<F extends Staged>(
  course: F[],
  study: StudyState,
  today: string,
  notedAt?: (stage: Stage) => number | undefined,
) {
  const progress = progressOf(course, study);
  const known = knownKeys(progress, today);

  let isReached = true;
  const stages = STAGES.flatMap((stage): StageStanding<F> | [] => {
    const facts = progress.facts.filter((fact) => fact.stage === stage);
    if (facts.length === 0) return [];
    const noted = notedAt?.(stage);
    const mastery = isReached ? masteryOf(facts, study, known) : undefined;
    const masteredAt = mastery?.lastAt ?? noted;
    const since =
      isReached && masteredAt !== undefined
        ? sinceMastery(facts, masteredAt, { progress, study, known, today })
        : undefined;
    isReached = since !== undefined;
    return {
      stage,
      ...meterOf(facts, progress, known),
      isReached,
      wasReached: mastery ? !isOn(today, mastery.first, progress, study) : noted !== undefined,
      isNoted: noted !== undefined,
      newFacts: since ?? [],
    };
  });

  const { isReached: isReady = false, wasReached: wasReady = false } = stages[0] ?? {};
  return { today, progress, known, stages, isReady, wasReady };
}

/** Whether the answer that made this fact known was given on that day. */
function isOn(day: string, { fact, at }: Mastery['first'], progress: Progress, study: StudyState) {
  const { askedOn, rightDays = 0 } = progress.records.get(fact) ?? {};
  return study.facts.get(fact)?.turns.at(-1) === at && askedOn === day && rightDays <= DAYS_TO_KNOW;
}
