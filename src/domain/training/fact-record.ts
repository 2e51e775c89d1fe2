import { isAllergenKey, type Answer } from './answer.ts';
import { firstMemory, reviewed, type Memory } from './memory.ts';

/** One person's history with one version of a fact. */
export interface FactRecord {
  memory: Memory;
  introducedOn: string;
  /** The last day that it was shown or asked. */
  seenOn: string;
  askedOn: string | null;
  /** On that day. */
  timesAsked: number;
  exposures: number;
  /** Days running on which the first answer was right. */
  rightDays: number;
  /** Days running on which the first answer was wrong. */
  wrongDays: number;
  lastOutcome: Answer['outcome'];
  wasEverRight: boolean;
  /** It was answered rightly before any card taught it, and has not been missed since. */
  knewAlready: boolean;
  /** The version that they had met before this one. */
  formerVersion: string | null;
}

/** Days running on which the first answer must be right. */
export const DAYS_TO_KNOW = 2;

/** One answer shows that someone knew a thing already. For an allergen, that is not enough. */
export const isLearned = (fact: string, { rightDays, knewAlready }: FactRecord) =>
  rightDays >= DAYS_TO_KNOW || (knewAlready && !isAllergenKey(fact));

export function newRecord({ outcome, day }: Answer, formerVersion: string | null): FactRecord {
  const knewAlready = outcome === 'right' && formerVersion === null;
  return {
    memory: firstMemory(day, knewAlready),
    introducedOn: day,
    seenOn: day,
    askedOn: null,
    timesAsked: 0,
    exposures: 0,
    rightDays: 0,
    wrongDays: 0,
    lastOutcome: outcome,
    wasEverRight: false,
    knewAlready,
    formerVersion,
  };
}

export function recordAfter(before: FactRecord, { outcome, day }: Answer): FactRecord {
  const record = { ...before };
  const isRight = outcome === 'right';
  // Another restaurant's calendar can put a later answer on an earlier day. That is no new day.
  if (outcome !== 'shown' && record.askedOn !== null && day <= record.askedOn) {
    record.timesAsked += 1;
  } else if (outcome !== 'shown') {
    // An answer minutes after the card says nothing yet of how long the memory will last.
    if (day > record.seenOn) record.memory = reviewed(record.memory, isRight, day);
    record.rightDays = isRight ? record.rightDays + 1 : 0;
    record.wrongDays = isRight ? 0 : record.wrongDays + 1;
    record.askedOn = day;
    record.timesAsked = 1;
  }
  if (day > record.seenOn) record.seenOn = day;
  record.exposures += 1;
  record.lastOutcome = outcome;
  record.wasEverRight ||= isRight;
  record.knewAlready &&= outcome !== 'wrong';
  return record;
}
