import { dueVisits, isUnasked, type Day } from './due-visits.ts';
import { fitted, MAX_TRIES, sizeLeft, type Lesson, type Step } from './lesson.ts';
import { hasUnlearnedChange } from './progress.ts';
import { inRounds, sizeOfVisit, stepsOf, visitsTo, type Visit } from './rounds.ts';
import type { Staged } from './stages.ts';

/** Facts shown or asked in a day: ten minutes, at eight seconds each. */
export const LESSON_SIZE = 75;
const SECONDS_PER_FACT = 8;

export const minutesLeft = (lesson: Lesson<Staged>) =>
  Math.ceil((sizeLeft(lesson) * SECONDS_PER_FACT) / 60);

/** With less room than this, nothing more is begun. */
const SHORTEST_ROUND = 10;
const CHANGES_A_DAY = 25;
/** Its card, its question and a second try. */
const ROOM_PER_CHANGE = 3;

/** What is left of today's lesson. It holds no more after days off than on any other day. */
export function planLesson<F extends Staged>(day: Day<F>): Lesson<F> {
  const { progress, today, doneToday } = day;
  const { facts, records } = progress;
  const roomToday = Math.max(0, LESSON_SIZE - doneToday);
  const retries = facts
    .flatMap((fact) => {
      const { askedOn, lastOutcome, timesAsked: tries = 0 } = records.get(fact.key) ?? {};
      const comesBack = askedOn === today && lastOutcome !== 'right' && tries < MAX_TRIES;
      return comesBack ? { is: 'question' as const, fact, tries } : [];
    })
    .sort((a, b) => a.tries - b.tries)
    .slice(0, roomToday);

  // A change cannot wait for tomorrow, even when today's lesson is done.
  const changes = changeVisits(day);
  const changeCount = changes.flatMap((visit) => visit.facts).length;
  const room = Math.max(
    roomToday,
    Math.min(LESSON_SIZE, retries.length + changeCount * ROOM_PER_CHANGE),
  );

  const visits = [...changes];
  let size = changes.reduce((sum, visit) => sum + sizeOfVisit(visit), retries.length);
  for (const visit of roomToday >= SHORTEST_ROUND ? dueVisits(day, roomToday) : []) {
    if (size >= roomToday) break;
    visits.push(visit);
    size += sizeOfVisit(visit);
  }

  const [first = [], ...later]: Step<F>[][] = inRounds(visits).map(stepsOf);
  return fitted({ rounds: [[...first, ...retries], ...later], roundsDone: 0, room });
}

function changeVisits<F extends Staged>(day: Day<F>): Visit<F>[] {
  const { progress, today } = day;
  const { facts, records, formerVersions } = progress;
  const begunToday = facts.filter(
    ({ key }) => formerVersions.has(key) && records.get(key)?.introducedOn === today,
  );
  const { met = [], unmet = [] } = Object.groupBy(
    facts
      .filter((fact) => hasUnlearnedChange(progress, fact) && isUnasked(day, fact))
      .sort((a, b) => Number(b.isAllergen) - Number(a.isAllergen)),
    ({ key }) => (records.has(key) ? 'met' : 'unmet'),
  );
  return [
    ...visitsTo('relearn', unmet.slice(0, Math.max(0, CHANGES_A_DAY - begunToday.length))),
    ...visitsTo('review', met),
  ];
}
