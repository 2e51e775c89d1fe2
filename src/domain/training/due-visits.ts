// What a lesson spends its room on. The figures were found by a search on the simulation.
import type { FactRecord } from './fact-record.ts';
import { recallOn } from './memory.ts';
import { firstVisits } from './new-facts.ts';
import { hasUnlearnedChange, type Progress } from './progress.ts';
import { isDue, isLongUnasked } from './readiness.ts';
import { visitsTo, type Visit } from './rounds.ts';
import { STAGES } from './stage-defaults.ts';
import type { Staged } from './stages.ts';

/** What moves a fact up the queue, when there is no room for all. */
const WEIGHTS = { allergen: 2, priority: 0.2, forgetting: 2, timesSeen: -0.5, longUnasked: 3 };
/** Questions a day on known facts. On a long menu, what would otherwise lapse unasked can make it more. */
const UPKEEP = { fewest: 10, most: 25, mostOnLongMenu: 55 };
/**
 * With fewer allergens than this still to get right, the known ones rest until the person is ready.
 * Some answer among fifty slips every day, so nobody would ever know them all at once.
 */
const HOME_STRETCH = 4;
/** With fewer facts, a second question would come almost at once. */
const FEWEST_FOR_SECOND_ASKING = 8;

export interface Day<F extends Staged> {
  progress: Progress<F>;
  known: Set<string>;
  /** They had once reached the first stage before today. */
  wasReady: boolean;
  today: string;
  /** Facts already shown or asked in today's lesson, on any device. */
  doneToday: number;
  /** What was on the menu by then is asked before it is taught. */
  knewMenuAt: number | null;
}

export const isUnasked = <F extends Staged>({ progress, today }: Day<F>, { key }: F) =>
  (progress.records.get(key)?.askedOn ?? '') < today;

/** Stage by stage: what is half learned, then what is new. Upkeep follows the first stage. */
export function* dueVisits<F extends Staged>(day: Day<F>, room: number): Generator<Visit<F>> {
  const { progress, known, wasReady, knewMenuAt } = day;
  const { facts, records } = progress;
  const { resting = [], toLearn = [] } = Object.groupBy(
    facts.filter((fact) => isUnasked(day, fact) && !hasUnlearnedChange(progress, fact)),
    ({ key }) => (known.has(key) ? 'resting' : 'toLearn'),
  );

  for (const stage of STAGES) {
    const { met = [], unmet = [] } = Object.groupBy(
      toLearn.filter((fact) => fact.stage === stage),
      ({ key }) => (records.has(key) ? 'met' : 'unmet'),
    );
    const visits = [
      ...reviewOf(met, room, day),
      ...firstVisits(unmet, knewMenuAt, records.size === 0),
    ];
    yield* visits;
    if (stage > 1) continue;

    const upkeep = upkeepOf(resting, toLearn.length, day);
    yield* upkeep;
    if (!wasReady) yield* secondAsking([...visits, ...upkeep], day);
  }
}

/** The most needed of these, in the menu's order, so that a round stays with one part of it. */
function reviewOf<F extends Staged>(facts: F[], most: number, { progress, today }: Day<F>) {
  function needOf(fact: F): number {
    const { key, stage, isAllergen, isPriority } = fact;
    const record = progress.records.get(key);
    if (!record || progress.newlyLinked.has(key)) return Infinity;
    return (
      WEIGHTS.allergen * Number(isAllergen) +
      (WEIGHTS.longUnasked / stage) * Number(isLongUnasked(progress, fact, today)) +
      WEIGHTS.priority * Number(isPriority) +
      WEIGHTS.forgetting * (1 - recallOn(record.memory, today)) +
      WEIGHTS.timesSeen * Math.log(Math.min(record.exposures, 12))
    );
  }
  const ranked = facts
    .map((fact) => ({ fact, need: needOf(fact) }))
    .sort((a, b) => b.need - a.need);
  const chosen = new Set(ranked.slice(0, Math.max(0, most)).map(({ fact }) => fact));
  return visitsTo(
    'review',
    facts.filter((fact) => chosen.has(fact)),
  );
}

function upkeepOf<F extends Staged>(resting: F[], othersToday: number, day: Day<F>): Visit<F>[] {
  const { progress, wasReady, today, doneToday } = day;
  const { facts, records, newlyLinked } = progress;
  // By the morning's count, so that a lesson that is taken up again is the same lesson.
  const unsteady = facts.filter(({ key, isAllergen }) => {
    const { askedOn, introducedOn, rightDays = 0, wrongDays = 0 } = records.get(key) ?? {};
    const hadNoRightDay =
      askedOn === today
        ? rightDays === 1 || wrongDays > 1 || introducedOn === today
        : rightDays === 0;
    return isAllergen && hadNoRightDay;
  });
  const isHomeStretch = !wasReady && unsteady.length < HOME_STRETCH;
  const awake = resting.filter(
    ({ key, isAllergen }) => !(isAllergen && isHomeStretch) || newlyLinked.has(key),
  );

  const wasUpkeep = ({ askedOn, introducedOn, rightDays, wrongDays, knewAlready }: FactRecord) =>
    askedOn === today && introducedOn < today && (rightDays > 2 || wrongDays === 1 || knewAlready);
  const asked = [...records.values()].filter(wasUpkeep).length;
  const pressing = awake.filter((fact) => isLongUnasked(progress, fact, today)).length;
  const room = Math.max(UPKEEP.most - asked, Math.min(pressing, UPKEEP.mostOnLongMenu - asked));
  const { due = [], early = [] } = Object.groupBy(awake, (fact) =>
    isDue(progress, fact, today) ? 'due' : 'early',
  );
  const lacking = UPKEEP.fewest - doneToday - othersToday - due.length;
  return [...reviewOf(due, room, day), ...reviewOf(early, lacking, day)];
}

/** Until someone is ready, spare room goes to the day's allergens a second time. */
function secondAsking<F extends Staged>(planned: Visit<F>[], day: Day<F>): Visit<F>[] {
  const { progress, today } = day;
  const toAsk = new Set(planned.flatMap(({ facts, to }) => (to === 'check' ? [] : facts)));
  if (progress.facts.length < FEWEST_FOR_SECOND_ASKING) return [];
  const again = progress.facts.filter((fact) => {
    const { askedOn, timesAsked, knewAlready } = progress.records.get(fact.key) ?? {};
    const isAskedOnce = toAsk.has(fact) || (askedOn === today && timesAsked === 1);
    return fact.isAllergen && isAskedOnce && !knewAlready && !progress.formerVersions.has(fact.key);
  });
  return visitsTo('review', again);
}
