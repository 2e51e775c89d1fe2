import type { Scheduled } from './progress.ts';

export type Step<F extends Scheduled> =
  /** A card that follows a miss teaches what someone who has worked the menu did not know. */
  | { is: 'card'; facts: F[]; reason: 'new' | 'change' | 'miss' }
  /** `tries` is how often it was already missed today. A check comes before any card. */
  | { is: 'question'; fact: F; tries: number; isCheck?: boolean };

export interface Lesson<F extends Scheduled> {
  /** What is left of this round, then the rounds to come. None is empty. */
  rounds: Step<F>[][];
  roundsDone: number;
  /** How many more facts may be shown or asked. */
  room: number;
}

export const MAX_TRIES = 3;

export function factsOf<F extends Scheduled>(step: Step<F>): F[] {
  return step.is === 'card' ? step.facts : [step.fact];
}

export const sizeOf = <F extends Scheduled>(steps: Step<F>[]) => steps.flatMap(factsOf).length;

export const nextStep = <F extends Scheduled>({ rounds }: Lesson<F>) => rounds[0]?.[0];

const isOwed = <F extends Scheduled>(step: Step<F>) =>
  step.is === 'card' ? step.reason === 'miss' : step.tries > 0;

/** What a miss is owed has its room already. */
const spareRoom = <F extends Scheduled>({ rounds, room }: Lesson<F>) =>
  room - sizeOf(rounds.flat().filter(isOwed));

/** A question is asked only while there is room for it to come back, and a card only with its questions. */
function roomFor<F extends Scheduled>(step: Step<F>, round: Step<F>[]): number {
  if (step.is === 'question') return step.isCheck ? 3 : 2;
  const unshown = round.flatMap((other) =>
    other.is === 'card' && other !== step ? other.facts : [],
  );
  const begun = round.filter(
    (other) => other.is === 'question' && !isOwed(other) && !unshown.includes(other.fact),
  );
  return step.facts.length + begun.length + 1;
}

/** Passes over what misses have left no room for, up to the next step that fits. */
export function fitted<F extends Scheduled>(lesson: Lesson<F>): Lesson<F> {
  const { rounds } = lesson;
  if (rounds[0]?.length === 0) return fitted({ ...lesson, rounds: rounds.slice(1) });
  const step = nextStep(lesson);
  if (!step || isOwed(step) || roomFor(step, rounds[0] ?? []) <= spareRoom(lesson)) return lesson;

  // An item's allergens come before the rest of it, so all of it waits.
  const waits = (other: Step<F>) =>
    !isOwed(other) && factsOf(other)[0]?.itemId === factsOf(step)[0]?.itemId;
  return fitted({ ...lesson, rounds: rounds.map((round) => round.filter((one) => !waits(one))) });
}

/** A miss comes back at the end of the next round, if there is one: the longer the gap, the more it is worth. */
export function afterStep<F extends Scheduled>(
  lesson: Lesson<F>,
  step: Step<F>,
  wasMissed: boolean,
): Lesson<F> {
  const rounds = lesson.rounds.map((round) => round.filter((other) => other !== step));
  const [round = [], following] = rounds;
  const next = { ...lesson, rounds, room: lesson.room - factsOf(step).length };

  if (step.is === 'question' && wasMissed && step.tries + 1 < MAX_TRIES && spareRoom(next) > 0) {
    const { fact, tries, isCheck } = step;
    if (isCheck) round.unshift({ is: 'card', facts: [fact], reason: 'miss' });
    (following ?? round).push({ is: 'question', fact, tries: tries + 1 });
  }
  const after = fitted(next);
  return { ...after, roundsDone: lesson.roundsDone + Number(after.rounds.length < rounds.length) };
}

/** About how many facts are still to be shown or asked. */
export const sizeLeft = <F extends Scheduled>({ rounds, room }: Lesson<F>) =>
  Math.min(room, sizeOf(rounds.flat()));
