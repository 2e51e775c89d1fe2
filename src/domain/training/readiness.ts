import { isLearned } from './fact-record.ts';
import { daysSince, recallOn } from './memory.ts';
import type { Progress, Scheduled } from './progress.ts';

export const DEFAULT_DAYS = 10;
/** Of the facts that are not allergens. */
export const READY_SHARE = 0.9;

/** Chances of recall below which a fact is due, and overdue. */
const LIMITS = { due: 0.9, overdue: 0.7 };

/** However well a fact is remembered, it comes up again within this many days. */
export const longestGap = ({ isAllergen }: Scheduled) => (isAllergen ? 10 : 20);
export const GRACE_DAYS = 7;

export function isLongUnasked({ records }: Progress, fact: Scheduled, today: string): boolean {
  const memory = records.get(fact.key)?.memory;
  return !memory || daysSince(memory, today) >= longestGap(fact);
}

export function isDue(progress: Progress, fact: Scheduled, today: string): boolean {
  const memory = progress.records.get(fact.key)?.memory;
  if (!memory || progress.newlyLinked.has(fact.key)) return true;
  return isLongUnasked(progress, fact, today) || recallOn(memory, today) < LIMITS.due;
}

export function isKnown(
  { records }: Progress,
  fact: Scheduled,
  today: string,
  leastRecall = LIMITS.overdue,
): boolean {
  const record = records.get(fact.key);
  return (
    record !== undefined &&
    isLearned(fact.key, record) &&
    daysSince(record.memory, today) <= longestGap(fact) + GRACE_DAYS &&
    recallOn(record.memory, today) >= leastRecall
  );
}

export const knownKeys = (progress: Progress, today: string) =>
  new Set(progress.facts.filter((fact) => isKnown(progress, fact, today)).map(({ key }) => key));

export interface Tally {
  known: number;
  total: number;
}

export const tally = (facts: Scheduled[], known: Set<string>): Tally => ({
  known: facts.filter(({ key }) => known.has(key)).length,
  total: facts.length,
});

export interface Meter extends Tally {
  /** Met, and not yet known. */
  learning: number;
}

export const meterOf = (facts: Scheduled[], { records }: Progress, known: Set<string>): Meter => ({
  ...tally(facts, known),
  learning: facts.filter(({ key }) => records.has(key) && !known.has(key)).length,
});

export function byAllergen<F extends Scheduled>(facts: F[]): { allergens: F[]; rest: F[] } {
  const groups = Object.groupBy(facts, ({ isAllergen }) => (isAllergen ? 'allergens' : 'rest'));
  return { allergens: [], rest: [], ...groups };
}
