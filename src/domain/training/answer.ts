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
  /** In the restaurant's time zone. */
  day: string;
}

/** Longer than this on one step, and the phone was put down. The database holds the same limit. */
export const MAX_ACTIVE_MS = 60_000;

export const inOrder = <T extends Answer>(answers: T[]) =>
  answers.toSorted((a, b) => a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id));
