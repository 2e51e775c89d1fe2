// Whether a person has reached a stage. docs/training.md puts this in words.
import { DAYS_TO_KNOW } from './fact-record.ts';
import { hasUnlearnedChange, progressOf, type Progress } from './progress.ts';
import { byAllergen, knownKeys, READY_SHARE, tally, type Tally } from './readiness.ts';
import { STAGES, type Stage } from './stage-defaults.ts';
import type { Staged } from './stages.ts';
import type { StudyState } from './study-state.ts';

/** A stage that was reached is lost when more than this share of it is forgotten, or is new. */
const MOST_SHARE = 1 / 4;
/** However short the stage, these many are allowed. */
const ALLOWED = { forgotten: 1, new: 10 };

export interface StageStanding<F> extends Tally {
  stage: Stage;
  /** Met, and not yet known. */
  learning: number;
  isReached: boolean;
  /** Once it is reached: what has come or changed since, and is still to learn. */
  newFacts: F[];
}

interface Person<F extends Staged> {
  progress: Progress<F>;
  study: StudyState;
  known: Set<string>;
}

/** Where a person stands with these facts. Ready is the first stage. */
export function standingOn<F extends Staged>(facts: F[], study: StudyState, today: string) {
  const progress = progressOf(facts, study);
  const known = knownKeys(progress, today);
  const stages = stageStandings({ progress, study, known });
  return { today, progress, known, stages, isReady: stages[0]?.isReached ?? false };
}

/** The stages that hold anything. Each is reached only after the one before. */
function stageStandings<F extends Staged>(person: Person<F>): StageStanding<F>[] {
  const { progress, known } = person;
  let isReached = true;
  return STAGES.flatMap((stage) => {
    const facts = progress.facts.filter((fact) => fact.stage === stage);
    if (facts.length === 0) return [];
    const since = isReached ? sinceReaching(facts, person) : undefined;
    isReached = since !== undefined;
    return {
      stage,
      ...tally(facts, known),
      learning: facts.filter(({ key }) => progress.records.has(key) && !known.has(key)).length,
      isReached,
      newFacts: since ?? [],
    };
  });
}

/** What has come or changed since these facts were mastered. Undefined if they never were, or are no longer. */
function sinceReaching<F extends Staged>(facts: F[], person: Person<F>): F[] | undefined {
  const { progress, study, known } = person;
  const { formerVersions, records } = progress;
  // A change can make a fact where there was none, which nobody could have learned before.
  const isMadeByChange = ({ key }: F) =>
    formerVersions.has(key) &&
    !records.get(key)?.formerVersion &&
    formerVersions.get(key) !== study.facts.get(key)?.lastVersion;
  const masteredAt = lastMastery(
    facts.filter((fact) => !isMadeByChange(fact)),
    person,
  );
  if (masteredAt === undefined) return undefined;

  const isRelearning = (key: string) =>
    formerVersions.has(key) && (records.get(key)?.rightDays ?? 0) < DAYS_TO_KNOW;
  const {
    changed = [],
    added = [],
    forgotten = [],
  } = Object.groupBy(
    facts.filter(({ key }) => !known.has(key)),
    ({ key, arrivedAt }) =>
      isRelearning(key) ? 'changed' : arrivedAt > masteredAt ? 'added' : 'forgotten',
  );
  const isFew = (some: F[], all: F[], allowed: number) =>
    some.length <= Math.max(allowed, MOST_SHARE * all.length);
  const [lost, all] = [byAllergen(forgotten), byAllergen(facts)];
  const holds =
    isFew(added, facts, ALLOWED.new) &&
    isFew(lost.allergens, all.allergens, ALLOWED.forgotten) &&
    isFew(lost.rest, all.rest, ALLOWED.forgotten);
  return holds
    ? [...changed.filter((fact) => hasUnlearnedChange(progress, fact)), ...added]
    : undefined;
}

/** The last time that, of what was then on the menu, they knew every allergen and enough of the rest. */
function lastMastery<F extends Staged>(
  facts: F[],
  { study, known }: Person<F>,
): number | undefined {
  const turns = facts
    .flatMap((fact) => {
      const own = study.facts.get(fact.key)?.turns ?? [];
      // A state of the first rules has none.
      const times = own.length === 0 && known.has(fact.key) ? [0] : own;
      return times.map((at, index) => ({ fact, at, step: index % 2 === 0 ? 1 : -1 }));
    })
    .sort((a, b) => a.at - b.at);
  const toCome = facts.toSorted((a, b) => b.arrivedAt - a.arrivedAt);
  const [allergens, rest] = [tally([], known), tally([], known)];
  const countOf = ({ isAllergen }: F) => (isAllergen ? allergens : rest);

  let [now, masteredAt]: [number, number?] = [0];
  for (const { fact, at, step } of turns) {
    // Whatever a phone's clock said, nothing was answered before it was on the menu.
    now = Math.max(now, at, fact.arrivedAt);
    for (let next = toCome.at(-1); next && next.arrivedAt <= now; next = toCome.at(-1)) {
      countOf(next).total += 1;
      toCome.pop();
    }
    countOf(fact).known += step;
    if (allergens.known === allergens.total && rest.known >= READY_SHARE * rest.total)
      masteredAt = now;
  }
  return masteredAt;
}
