import type { Scheduled } from './progress.ts';

export type Step<F extends Scheduled> =
  | { is: 'card'; facts: F[]; isChange: boolean }
  /** `tries` is how often it was already missed today. */
  | { is: 'question'; fact: F; tries: number };

export interface Lesson<F extends Scheduled> {
  steps: Step<F>[];
  /** Misses, which come back at the end: the longer the gap, the more a second try is worth. */
  retries: Step<F>[];
  /** How many more facts may be shown or asked. */
  room: number;
}

export const MAX_TRIES = 3;

export function factsOf<F extends Scheduled>(step: Step<F>): F[] {
  return step.is === 'card' ? step.facts : [step.fact];
}

/** Cards and retries are promised. Other questions get what room is left. */
function spareRoom<F extends Scheduled>({ steps, retries, room }: Lesson<F>): number {
  return room - retries.length - steps.filter(({ is }) => is === 'card').flatMap(factsOf).length;
}

/** A question is asked only while there is room for it to come back. */
export function nextStep<F extends Scheduled>(lesson: Lesson<F>): Step<F> | undefined {
  const mayAsk = spareRoom(lesson) >= 2;
  return lesson.steps.find(({ is }) => is === 'card' || mayAsk) ?? lesson.retries[0];
}

export function afterStep<F extends Scheduled>(
  lesson: Lesson<F>,
  step: Step<F>,
  wasMissed: boolean,
): Lesson<F> {
  const next = {
    steps: lesson.steps.filter((other) => other !== step),
    retries: lesson.retries.filter((other) => other !== step),
    room: lesson.room - factsOf(step).length,
  };
  if (step.is === 'card' || !wasMissed || step.tries + 1 >= MAX_TRIES || spareRoom(next) < 1)
    return next;
  return { ...next, retries: [...next.retries, { ...step, tries: step.tries + 1 }] };
}

/** About how many facts are still to be shown or asked. */
export function sizeLeft<F extends Scheduled>(lesson: Lesson<F>): number {
  const planned = [...lesson.steps, ...lesson.retries].flatMap(factsOf).length;
  return nextStep(lesson) ? Math.min(lesson.room, planned) : 0;
}
