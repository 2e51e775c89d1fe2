import { Learner } from './learner.ts';
import { EXPOSURES_A_DAY, type Teacher } from './teachers.ts';

const LEARNERS_EACH = 30;

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/** Of an even number, the later of the middle two. */
export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Infinity;

export interface LearnerKind {
  ability: number;
  /** Their chance of knowing each fact beforehand. */
  shareKnown?: number;
}

/** Every teacher gets the same learners. */
export function cohort({ ability, shareKnown }: LearnerKind, factCount: number, firstSeed: number) {
  const first = firstSeed + ability * 200 + (shareKnown ? 300 : 0);
  return range(LEARNERS_EACH).map(
    (index) => new Learner(first + index, ability, factCount, shareKnown),
  );
}

export function study(learner: Learner, teacher: Teacher, day: number): void {
  teacher.teach(day, (fact) => learner.meet(fact));
  if (learner.exposuresToday > EXPOSURES_A_DAY)
    throw new Error('A lesson ran over its ten minutes.');
}
