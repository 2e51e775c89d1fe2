// The only module that knows ts-fsrs. It is given whole days by the restaurant's calendar, and one
// review a day: the first answer, which is the only one that tests memory.
import { FSRS7_DEFAULT_WEIGHTS, FSRS7Model } from 'ts-fsrs/models/fsrs-7';
import { daysBetween } from '../days.ts';

const model = FSRS7Model.create({ config: { weights: FSRS7_DEFAULT_WEIGHTS } });

const AGAIN = 1;
const GOOD = 3;

export interface Memory {
  state: ReturnType<typeof model.step>;
  reviewedOn: string;
}

/** Being shown a fact counts as not having known it, which keeps the first intervals short. */
export function firstMemory(day: string, knewAlready: boolean): Memory {
  return {
    state: model.step({ memoryState: null, rating: knewAlready ? GOOD : AGAIN, elapsedDays: 0 }),
    reviewedOn: day,
  };
}

export function reviewed(memory: Memory, wasRight: boolean, day: string): Memory {
  const review = { memoryState: memory.state, elapsedDays: daysSince(memory, day) };
  return { state: model.step({ ...review, rating: wasRight ? GOOD : AGAIN }), reviewedOn: day };
}

/** The chance of recall, from 0 to 1. */
export function recallOn(memory: Memory, day: string): number {
  return model.forgettingCurve(memory.state, daysSince(memory, day));
}

// Two restaurants' calendars can put a later answer on an earlier day.
export const daysSince = ({ reviewedOn }: Memory, day: string) =>
  Math.max(0, daysBetween(reviewedOn, day));
