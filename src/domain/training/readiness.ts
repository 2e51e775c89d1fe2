import { addDays } from '../days.ts';
import { daysSince, recallOn } from './memory.ts';
import { DAYS_TO_KNOW, type FactRecord, type Progress, type Scheduled } from './progress.ts';

export const DEFAULT_DAYS = 10;
export const READY_SHARE = 0.9;

/** The one definition, as the manager reads it. */
export const READY_DEFINITION =
  'A fact is known when the first answer of the day was right on the last two days that it was ' +
  'asked, and it is not overdue. A person is ready when they know every allergen fact and 90% ' +
  'of the rest.';

/** Chances of recall below which a fact is due, and overdue. */
const LIMITS = { due: 0.9, overdue: 0.75 };

/** However well a fact is remembered, it comes up again within this many days. */
const longestGap = ({ isAllergen }: Scheduled) => (isAllergen ? 10 : 20);
const GRACE_DAYS = 7;

export function isDue({ records }: Progress, fact: Scheduled, today: string): boolean {
  const memory = records.get(fact.key)?.memory;
  return (
    !memory || daysSince(memory, today) >= longestGap(fact) || recallOn(memory, today) < LIMITS.due
  );
}

function isOverdue(fact: Scheduled, { memory }: FactRecord, today: string): boolean {
  return (
    daysSince(memory, today) > longestGap(fact) + GRACE_DAYS ||
    recallOn(memory, today) < LIMITS.overdue
  );
}

export function isKnown({ records }: Progress, fact: Scheduled, today: string): boolean {
  const record = records.get(fact.key);
  return (
    record !== undefined && record.rightDays >= DAYS_TO_KNOW && !isOverdue(fact, record, today)
  );
}

export interface Tally {
  known: number;
  total: number;
}

export function tally(progress: Progress, facts: Scheduled[], today: string): Tally {
  return {
    known: facts.filter((fact) => isKnown(progress, fact, today)).length,
    total: facts.length,
  };
}

export function readiness(progress: Progress, today: string) {
  const { facts } = progress;
  const allergens = tally(
    progress,
    facts.filter(({ isAllergen }) => isAllergen),
    today,
  );
  const rest = tally(
    progress,
    facts.filter(({ isAllergen }) => !isAllergen),
    today,
  );
  const isReady =
    facts.length > 0 &&
    allergens.known === allergens.total &&
    rest.known >= READY_SHARE * rest.total;
  return { allergens, rest, isReady };
}

/** The restaurant's date holds for those who started before it. Anyone else has `days`. */
export function readyByFor(
  startedOn: string,
  restaurantDate: string | null,
  days = DEFAULT_DAYS,
): string {
  return restaurantDate !== null && restaurantDate >= startedOn
    ? restaurantDate
    : addDays(startedOn, days - 1);
}
