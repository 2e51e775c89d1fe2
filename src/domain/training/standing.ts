// Whether a person has reached a stage. docs/training.md puts this in words.
import { DAYS_TO_KNOW } from './fact-record.ts';
import { masteryOf, type Mastery } from './mastery.ts';
import { hasUnlearnedChange, progressOf, type Progress } from './progress.ts';
import { byAllergen, knownKeys, tally, type Tally } from './readiness.ts';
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
  /** It was first reached before today, whether or not it still holds. */
  wasReached: boolean;
  /** Once it is reached: what has come or changed since, and is still to learn. */
  newFacts: F[];
}

interface Person<F extends Staged> {
  progress: Progress<F>;
  study: StudyState;
  known: Set<string>;
  today: string;
}

/** Where a person stands with these facts. Ready is the first stage. */
export function standingOn<F extends Staged>(facts: F[], study: StudyState, today: string) {
  const progress = progressOf(facts, study);
  const known = knownKeys(progress, today);
  const stages = stageStandings({ progress, study, known, today });
  const { isReached: isReady = false, wasReached: wasReady = false } = stages[0] ?? {};
  return { today, progress, known, stages, isReady, wasReady };
}

/** The stages that hold anything. Each is reached only after the one before. */
function stageStandings<F extends Staged>(person: Person<F>): StageStanding<F>[] {
  const { progress, study, known } = person;
  let isReached = true;
  return STAGES.flatMap((stage) => {
    const facts = progress.facts.filter((fact) => fact.stage === stage);
    if (facts.length === 0) return [];
    const mastery = isReached ? masteryOf(facts, study, known) : undefined;
    const since = mastery && sinceMastery(facts, mastery.lastAt, person);
    isReached = since !== undefined;
    return {
      stage,
      ...tally(facts, known),
      learning: facts.filter(({ key }) => progress.records.has(key) && !known.has(key)).length,
      isReached,
      wasReached: mastery !== undefined && !isToday(mastery.first, person),
      newFacts: since ?? [],
    };
  });
}

/** Whether the answer that made this fact known was given today. */
function isToday<F extends Staged>({ fact, at }: Mastery['first'], person: Person<F>): boolean {
  const { askedOn, rightDays = 0 } = person.progress.records.get(fact) ?? {};
  const isLatest = person.study.facts.get(fact)?.turns.at(-1) === at;
  return isLatest && askedOn === person.today && rightDays <= DAYS_TO_KNOW;
}

/** What has come or changed since these facts were mastered. Undefined if too much has, or is forgotten. */
function sinceMastery<F extends Staged>(
  facts: F[],
  masteredAt: number,
  person: Person<F>,
): F[] | undefined {
  const { progress, known } = person;
  const { formerVersions, records } = progress;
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
