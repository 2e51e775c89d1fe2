// A stage that was reached outlasts a special, a change and a slip, but not a new menu or a long absence.
import { daysBetween } from '../days.ts';
import { DAYS_TO_KNOW } from './fact-record.ts';
import { type Progress, type Scheduled } from './progress.ts';
import { byAllergen, GRACE_DAYS, longestGap } from './readiness.ts';
import type { StudyState } from './study-state.ts';

const MOST_SHARE = 1 / 4;
/** However short the stage, these many are allowed. */
const ALLOWED = { forgotten: 1, new: 10 };
/** More allergen facts than a week's specials bring are a new menu. */
const MOST_NEW_ALLERGENS = 6;

interface Person {
  progress: Progress;
  study: StudyState;
  known: Set<string>;
  today: string;
}

/** What has come or changed since these facts were mastered. Undefined if too much has, or is forgotten. */
export function sinceMastery<F extends Scheduled>(
  facts: F[],
  masteredAt: number,
  person: Person,
): F[] | undefined {
  const { study, known, today } = person;
  const cameLater = ({ key }: F) => (study.facts.get(key)?.times[0] ?? Infinity) > masteredAt;
  const isNew = (fact: F) => cameLater(fact) && !study.facts.get(fact.key)?.turns.length;
  const {
    added = [],
    changed = [],
    forgotten = [],
  } = Object.groupBy(
    facts.filter(({ key }) => !known.has(key)),
    (fact) => (isNew(fact) ? 'added' : isFreshChange(fact, person) ? 'changed' : 'forgotten'),
  );

  // Nobody is less ready for tonight because of next week's menu, or a section's new name.
  const counts = ({ startsOn, isShared }: F) => !isShared && (startsOn ?? today) <= today;
  const served = added.filter(counts);
  // A new menu does not turn into a few specials as it is learned.
  const later = facts.filter((fact) => cameLater(fact) && counts(fact));
  const imports = Map.groupBy(byAllergen(later).allergens, ({ madeAt }) => madeAt);
  const newAllergens = byAllergen(served).allergens;
  const isNewMenu =
    newAllergens.length > MOST_NEW_ALLERGENS ||
    newAllergens.some(({ madeAt }) => (imports.get(madeAt)?.length ?? 0) > MOST_NEW_ALLERGENS);

  const isFew = (some: F[], all: F[], allowed: number) =>
    some.length <= Math.max(allowed, MOST_SHARE * all.length);
  const [lost, all] = [byAllergen(forgotten), byAllergen(facts)];
  const holds =
    !isNewMenu &&
    isFew(served, facts, ALLOWED.new) &&
    isFew(lost.allergens, all.allergens, ALLOWED.forgotten) &&
    isFew(lost.rest, all.rest, ALLOWED.forgotten);
  return holds ? [...changed, ...added] : undefined;
}

/** A change excuses a fact that was kept up, for as long as relearning should take. */
function isFreshChange(fact: Scheduled, { progress, study, today }: Person): boolean {
  if (!progress.formerVersions.has(fact.key)) return false;
  const record = progress.records.get(fact.key);
  if (record)
    return record.wrongDays < DAYS_TO_KNOW && daysBetween(record.introducedOn, today) <= GRACE_DAYS;
  const lastDay = study.facts.get(fact.key)?.lastDay ?? today;
  return daysBetween(lastDay, today) <= longestGap(fact) + GRACE_DAYS;
}
