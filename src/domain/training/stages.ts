import { exactly, fold, nameKey } from '../menu/fold.ts';
import { sectionOf, type Kind } from '../menu/item.ts';
import type { Track } from '../team/job.ts';
import type { Course, Fact } from './course.ts';
import { sectionKey } from './fact-identity.ts';
import type { Scheduled } from './progress.ts';
import { referenceFacts } from './reference-facts.ts';
import { LINE_TOPICS, stageOfTopic, STAGES, stagesOfItems, type Stage } from './stage-defaults.ts';
import type { TaughtItem } from './taught-item.ts';

export interface Staged extends Scheduled {
  stage: Stage;
  /** Its item's. A lesson mixes the kinds. */
  kind: Kind;
}

export type StagedFact = Fact & Staged;

/** What a manager can move. A section goes by its `sectionName`, and an item by its id. */
export type Movable = [subject: 'section' | 'topic' | 'item', name: string];

/** By track, subject and name, with spaces between. The database writes the same keys. */
export type StageMoves = Record<string, number>;

export const movedTo = (moves: StageMoves, track: Track, movable: Movable) =>
  STAGES.find((stage) => stage === moves[[track, ...movable].join(' ')]);

export const plainName = (section: string) => (nameKey(section) || section).slice(0, 150);

export const sectionName = (item: TaughtItem) => plainName(sectionOf(item));

/** A description that is meant for the guest, and leaves the server with nothing to say. */
const SAYS_NOTHING = exactly(
  '(?:please )?(?:ask|see|inquire with) (?:your |a |our |the )?(?:server|waiter|staff|bartender)(?: for .*| about .*)?|market price|pregunte .*',
);

export const saysNothing = ({ description }: TaughtItem) => SAYS_NOTHING.test(fold(description));

/** Each section's shared fact moves to the first of these items that it holds for. */
function withRulesOn(items: TaughtItem[], facts: Fact[]): Fact[] {
  const ruled = new Set(
    facts.flatMap((fact) => (fact.topic === 'allergens' && fact.isRedundant ? fact.item : [])),
  );
  const examples = Map.groupBy(
    items.filter((item) => ruled.has(item)),
    sectionKey,
  );
  const rules = new Map(
    facts.flatMap((fact) => {
      const item = (fact.isShared && examples.get(fact.key)?.[0]) || undefined;
      return item ? [[item, { ...fact, item, itemId: item.id }] as const] : [];
    }),
  );
  return facts.flatMap((fact) => {
    const rule = fact.topic === 'allergens' && rules.get(fact.item);
    return fact.isShared ? [] : rule ? [fact, rule] : fact;
  });
}

/**
 * Every allergen is in the first stage. Any other fact is in the later of its item's stage and its
 * topic's, where the topic that says what the item is counts as first.
 */
export function stagedFacts(
  course: Course,
  track: Track,
  { moves = {}, skippedTopics = [] }: { moves?: StageMoves; skippedTopics?: string[] } = {},
): StagedFact[] {
  const usualStage = stagesOfItems(track, course.items);
  const ownStart = (item: TaughtItem) => (item.isPriority ? 1 : usualStage(item));
  const movedStart = (item: TaughtItem) =>
    movedTo(moves, track, ['item', item.id]) ??
    (item.isPriority ? 1 : movedTo(moves, track, ['section', sectionName(item)]));

  // A grape, or a section's rule, is taught with the first of its items that a person meets.
  const earliestFirst = course.items.toSorted(
    (a, b) => (movedStart(a) ?? ownStart(a)) - (movedStart(b) ?? ownStart(b)),
  );
  const general = skippedTopics.includes('reference') ? [] : referenceFacts(earliestFirst);
  const own = course.facts.filter(
    ({ topic, item }) => topic !== 'description' || !saysNothing(item),
  );
  const byItem = Map.groupBy([...withRulesOn(earliestFirst, own), ...general], ({ item }) => item);

  const placed = [...byItem].flatMap(([item, facts]) => {
    const line = LINE_TOPICS[item.kind].find((one) => facts.some(({ topic }) => topic === one));
    return facts.map((fact) => {
      const isFirst = fact.isAllergen || fact.topic === line || fact.topic === 'name';
      const start = fact.isAllergen ? 1 : ownStart(item);
      return { fact, start, depth: isFirst ? 1 : stageOfTopic(track, item.kind, fact.topic) };
    });
  });

  // Allergens alone are not enough to work a table, so a first stage with no more takes in the next.
  const next = placed
    .filter(({ fact }) => !fact.isAllergen && !fact.isRedundant)
    .reduce((first, { start, depth }) => Math.min(first, Math.max(start, depth)), Infinity);
  const unlessNext = (stage: number) => (stage <= next ? 1 : stage);

  return placed.map(({ fact, start, depth }) => {
    const latest = Math.max(
      movedStart(fact.item) ?? unlessNext(start),
      movedTo(moves, track, ['topic', fact.topic]) ?? unlessNext(depth),
    );
    return { ...fact, kind: fact.item.kind, stage: fact.isAllergen ? 1 : (latest as Stage) };
  });
}
