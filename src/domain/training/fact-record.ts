import type { Answer } from './answer.ts';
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
  /** The version that they had met before this one. */
  formerVersion: string | null;
}

export const newRecord = ({ outcome, day }: Answer, formerVersion: string | null): FactRecord => ({
  memory: firstMemory(day),
  introducedOn: day,
  seenOn: day,
  askedOn: null,
  timesAsked: 0,
  exposures: 0,
  rightDays: 0,
  wrongDays: 0,
  lastOutcome: outcome,
  wasEverRight: false,
  formerVersion,
});

export function recordAfter(before: FactRecord, { outcome, day }: Answer): FactRecord {
  const record = { ...before };
  const isRight = outcome === 'right';
  if (outcome !== 'shown' && record.askedOn === day) {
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
  return record;
}
