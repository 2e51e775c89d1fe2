import { NOTHING_MARKED } from './allergen-code.ts';
import { itemIdOf } from './answer.ts';
import { DAYS_TO_KNOW, type FactRecord } from './fact-record.ts';
import { carriesOn, isLinked, keptUnder, saysTheSame } from './linked-version.ts';
import type { StudyState } from './study-state.ts';

/** All that scheduling needs to know of a fact. */
export interface Scheduled {
  key: string;
  /** Changes when what the fact says does. */
  version: string;
  itemId: string;
  isAllergen: boolean;
  isPriority: boolean;
  /** When its item was made, and when it came into the course, which a season or an edit can delay. */
  madeAt: number;
  arrivedAt: number;
  /** Its item's first day, if it has one. */
  startsOn?: string | null;
  /** It says the same as another fact, so it is taught only to someone who has met it before. */
  isRedundant?: boolean;
  /** It stands for the redundant facts of several items. */
  isShared?: boolean;
  /** It is taught only as a change, to someone who met its item at one of these times. */
  readOtherwise?: { since: number; until: number }[];
  /** The keys of the facts that tell of a change to its parts. */
  toldBy?: string[];
}

export interface Progress<F extends Scheduled = Scheduled> {
  facts: F[];
  records: Map<string, FactRecord>;
  /** The version that was learned before, for a fact that has changed since. */
  formerVersions: Map<string, string>;
  /** Facts learned before their item had parts. Until one is asked again, a part's change is its own. */
  newlyLinked: Set<string>;
}

/** Holds a person's state against the facts as they now read. */
export function progressOf<F extends Scheduled>(facts: F[], study: StudyState): Progress<F> {
  const records = new Map<string, FactRecord>();
  const formerVersions = new Map<string, string>();
  const newlyLinked = new Set<string>();
  const movedByParts: Scheduled[] = [];

  for (const fact of facts) {
    const { key, version } = fact;
    const state = study.facts.get(key);
    const keptAs = state ? keptUnder(state.records, version) : version;
    const record = state?.records.get(keptAs);
    const former = record ? record.formerVersion : (state?.lastVersion ?? null);
    if (record) records.set(key, record);
    if (former !== null) formerVersions.set(key, former);
    if (keptAs === version) continue;
    if (!isLinked(keptAs)) newlyLinked.add(key);
    if (!saysTheSame(keptAs, version)) movedByParts.push(fact);
  }

  const metLate = allergensMetLate(facts, study).map(({ key }) => key);
  for (const key of [...metLate, ...partsMetLate(movedByParts, study)]) {
    if (!formerVersions.has(key)) formerVersions.set(key, NOTHING_MARKED);
  }

  for (const { key } of metInOtherWords(facts, study)) {
    if (!formerVersions.has(key)) formerVersions.set(key, '');
  }

  const taught = facts.filter(({ key, isRedundant, readOtherwise }) => {
    // Once such a change is learned, the item's other facts keep it fresh.
    if (readOtherwise && (records.get(key)?.rightDays ?? 0) >= DAYS_TO_KNOW) return false;
    return !isRedundant || records.has(key) || formerVersions.has(key);
  });
  return { facts: taught, records, formerVersions, newlyLinked };
}

/** To someone who learned a dish and not yet its sauce, the sauce's change is still a change. */
function partsMetLate(moved: Scheduled[], { facts }: StudyState): string[] {
  return moved.flatMap(({ key, toldBy = [] }) => {
    const learnedAt = facts.get(key)?.times.at(-1) ?? Infinity;
    return toldBy.filter((part) => (facts.get(part)?.times[0] ?? Infinity) > learnedAt);
  });
}

function metInOtherWords(facts: Scheduled[], study: StudyState): Scheduled[] {
  const reworded = facts.filter(({ readOtherwise }) => readOtherwise);
  const byItem = Map.groupBy(reworded.length > 0 ? study.facts : [], ([key]) => itemIdOf(key));
  return reworded.filter(({ itemId, readOtherwise = [] }) => {
    const times = byItem.get(itemId)?.flatMap(([, state]) => state.times) ?? [];
    return readOtherwise.some(({ since, until }) => times.some((at) => at >= since && at < until));
  });
}

/**
 * An item's allergens are taught before the rest of it. Where they were not, they were redundant at
 * the time, so they have changed since.
 */
function allergensMetLate(facts: Scheduled[], study: StudyState): Scheduled[] {
  const metAt = (key: string) => study.facts.get(key)?.times[0] ?? Infinity;
  const itemMetAt = new Map<string, number>();
  for (const { key, itemId } of facts)
    itemMetAt.set(itemId, Math.min(metAt(key), itemMetAt.get(itemId) ?? Infinity));
  return facts.filter(
    ({ key, version, itemId, isAllergen, isRedundant, isShared }) =>
      isAllergen &&
      !isRedundant &&
      !isShared &&
      (itemMetAt.get(itemId) ?? Infinity) < metAt(key) &&
      !carriesOn(NOTHING_MARKED, version),
  );
}

/** It changed after they had met it, and they have not yet answered it rightly as it now is. */
export function hasUnlearnedChange(
  { records, formerVersions }: Progress,
  { key }: Scheduled,
): boolean {
  return formerVersions.has(key) && !records.get(key)?.wasEverRight;
}
