import * as z from 'zod/mini';

export const OUTCOMES = ['shown', 'right', 'wrong'] as const;

/** A card is shown; a question is answered. */
export type Outcome = (typeof OUTCOMES)[number];

/** One line of a person's log. All progress is derived from these, and none is ever changed. */
export interface Answer {
  /** Made on the device, so that sending it twice stores it once. */
  id: string;
  fact: string;
  /** What the fact said at the time. */
  version: string;
  outcome: Outcome;
  at: number;
  /** The restaurant's. */
  day: string;
  /** It was no part of the day's lesson. */
  isPractice?: boolean;
  /** The allergens that a wrong answer got wrong, with commas between. */
  missed?: string;
}

export const answerShape = {
  id: z.guid(),
  fact: z.string(),
  version: z.string(),
  outcome: z.enum(OUTCOMES),
  at: z.int(),
  day: z.string(),
  isPractice: z.optional(z.boolean()),
  missed: z.optional(z.string()),
};

/** Longer than this on one step, and the phone was put down. The database holds the same limit. */
export const MAX_ACTIVE_MS = 60_000;

/** The trainer is not this old, so an earlier answer came from a clock that was wrong. */
export const EARLIEST_DAY = '2025-01-01';

/** A device's copy of the log may hold a day that no clock could give. The server passes over these too. */
export const hasPossibleDay = ({ day }: Answer) => /^(?:19[7-9]|20\d)\d-\d\d-\d\d$/.test(day);

export const itemIdOf = (fact: string) => fact.slice(0, fact.indexOf(':'));

export const isAllergenKey = (fact: string) => /:(?:allergens|leaveOut)$/.test(fact);

export const inOrder = <T extends Answer>(answers: T[]) =>
  answers.toSorted((a, b) => a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id));
