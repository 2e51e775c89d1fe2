import { NOTHING_MARKED } from './allergen-code.ts';
import { inOrder, itemIdOf, type Answer } from './answer.ts';
import { firstMemory, reviewed, type Memory } from './memory.ts';

/** All that scheduling needs to know of a fact. */
export interface Scheduled {
  key: string;
  /** Changes when what the fact says does. */
  version: string;
  itemId: string;
  isAllergen: boolean;
  isPriority: boolean;
  /** It says the same as another fact, so it is taught only to someone who has met it before. */
  isRedundant?: boolean;
  /** It stands for the redundant facts of several items. */
  isShared?: boolean;
  /** It is taught only as a change, to someone who met its item at one of these times. */
  readOtherwise?: { since: number; until: number }[];
}

/** One person's history with one fact, as it now reads. */
export interface FactRecord {
  memory: Memory;
  introducedOn: string;
  /** The last day that it was shown or asked. */
  seenOn: string;
  askedOn?: string;
  /** On that day. */
  timesAsked: number;
  exposures: number;
  /** Days running on which the first answer was right. */
  rightDays: number;
  /** Days running on which the first answer was wrong. */
  wrongDays: number;
  lastOutcome: Answer['outcome'];
  wasEverRight: boolean;
}

export interface Progress<F extends Scheduled = Scheduled> {
  facts: F[];
  records: Map<string, FactRecord>;
  /** The version that was learned before, for a fact that has changed since. */
  formerVersions: Map<string, string>;
}

export interface Calendar {
  today: string;
  readyBy: string;
  /** Facts already shown or asked today, on any device. */
  doneToday: number;
}

/** Days running on which the first answer must be right. */
export const DAYS_TO_KNOW = 2;

/** Replays a person's log against today's facts. */
export function progressOf<F extends Scheduled>(facts: F[], log: Answer[]): Progress<F> {
  const versions = new Map(facts.map(({ key, version }) => [key, version]));
  const records = new Map<string, FactRecord>();
  const formerVersions = new Map<string, string>();

  for (const answer of inOrder(log)) {
    const { fact, version, outcome } = answer;
    if (version === versions.get(fact)) {
      records.set(fact, recordAfter(records.get(fact), answer));
    } else if (versions.has(fact)) {
      // A fact that changed and changed back must be learned again. A late answer from a phone
      // with an old menu must not undo anything.
      if (outcome === 'shown') records.delete(fact);
      if (!records.has(fact)) formerVersions.set(fact, version);
    }
  }

  for (const { key } of allergensMetLate(facts, log)) {
    if (!formerVersions.has(key)) formerVersions.set(key, NOTHING_MARKED);
  }

  for (const { key } of metInOtherWords(facts, log)) {
    if (!formerVersions.has(key)) formerVersions.set(key, '');
  }

  const taught = facts.filter(({ key, isRedundant, readOtherwise }) => {
    // Once such a change is learned, the item's other facts keep it fresh.
    if (readOtherwise && (records.get(key)?.rightDays ?? 0) >= DAYS_TO_KNOW) return false;
    return !isRedundant || records.has(key) || formerVersions.has(key);
  });
  return { facts: taught, records, formerVersions };
}

function metInOtherWords(facts: Scheduled[], log: Answer[]): Scheduled[] {
  const reworded = facts.filter(({ readOtherwise }) => readOtherwise);
  const byItem = Map.groupBy(reworded.length > 0 ? log : [], itemIdOf);
  return reworded.filter(({ itemId, readOtherwise = [] }) =>
    readOtherwise.some(({ since, until }) =>
      byItem.get(itemId)?.some(({ at }) => at >= since && at < until),
    ),
  );
}

/**
 * An item's allergens are taught before the rest of it. Where they were not, they were redundant at
 * the time, so they have changed since.
 */
function allergensMetLate(facts: Scheduled[], log: Answer[]): Scheduled[] {
  const firstAt = new Map<string, number>();
  for (const { fact, at } of log) firstAt.set(fact, Math.min(at, firstAt.get(fact) ?? at));
  const metAt = (key: string) => firstAt.get(key) ?? Infinity;

  const itemMetAt = new Map<string, number>();
  for (const { key, itemId } of facts)
    itemMetAt.set(itemId, Math.min(metAt(key), itemMetAt.get(itemId) ?? Infinity));
  return facts.filter(
    ({ key, itemId, isAllergen, isRedundant, isShared }) =>
      isAllergen && !isRedundant && !isShared && (itemMetAt.get(itemId) ?? Infinity) < metAt(key),
  );
}

function recordAfter(before: FactRecord | undefined, { outcome, day }: Answer): FactRecord {
  const record: FactRecord = before ?? {
    memory: firstMemory(day),
    introducedOn: day,
    seenOn: day,
    timesAsked: 0,
    exposures: 0,
    rightDays: 0,
    wrongDays: 0,
    lastOutcome: outcome,
    wasEverRight: false,
  };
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

/** It changed after they had met it, and they have not yet answered it rightly as it now is. */
export function hasUnlearnedChange(
  { records, formerVersions }: Progress,
  { key }: Scheduled,
): boolean {
  return formerVersions.has(key) && !records.get(key)?.wasEverRight;
}
