import { randomUUID } from 'node:crypto';
import { addDays } from '../../src/domain/days.ts';
import { learnerState } from '../../src/domain/training/learner-state.ts';
import { planLesson } from '../../src/domain/training/lesson-plan.ts';
import { afterStep, factsOf, nextStep } from '../../src/domain/training/lesson.ts';
import { progressOf } from '../../src/domain/training/progress.ts';
import { standingOn } from '../../src/domain/training/standing.ts';
import { replay } from '../../src/domain/training/study-state.ts';
import { trainingAt } from '../../src/domain/training/training.ts';

export const progressFrom = (facts, log) => progressOf(facts, replay(log));

export const FIRST_DAY = '2027-03-01';

/** Days count from 1. */
export const dayNumber = (number) => addDays(FIRST_DAY, number - 1);

export function answerTo({ key, version }, outcome, day, at = Date.parse(`${day}T18:00Z`)) {
  return { id: randomUUID(), fact: key, version, outcome, day, at };
}

/** Facts that were given no stage are all in the first. */
export const standingFrom = (facts, log, today) =>
  standingOn(
    facts.map((fact) => (fact.stage ? fact : { stage: 1, kind: fact.item?.kind, ...fact })),
    replay(log),
    today,
  );

/** Takes the rounds, adds them to the log, and answers with their steps. */
export function take(
  lesson,
  log,
  today,
  { knows = () => true, stopAfter = Infinity, details } = {},
) {
  const steps = [];
  for (let step = nextStep(lesson); step && steps.length < stopAfter; step = nextStep(lesson)) {
    const outcome = step.is === 'card' ? 'shown' : knows(step.fact) ? 'right' : 'wrong';
    for (const fact of factsOf(step)) {
      const at = Date.parse(`${today}T18:00Z`) + log.length;
      log.push({ ...answerTo(fact, outcome, today, at), ...details });
    }
    steps.push({ ...step, outcome, round: lesson.roundsDone });
    lesson = afterStep(lesson, step, outcome === 'wrong');
  }
  return steps;
}

/** The same for what is left of a day's lesson. */
export function study(facts, log, today, { knewMenuAt = null, ...how } = {}) {
  const doneToday = log.filter(({ day, isPractice }) => day === today && !isPractice).length;
  const lesson = planLesson({ ...standingFrom(facts, log, today), doneToday, knewMenuAt });
  return take(lesson, log, today, how);
}

/** A restaurant that has served these items since the first day. */
export function trainingOf(menu, today, readyBy = null, components = [], settings = {}) {
  const season = { startsOn: null, endsOn: null };
  const menus = [{ id: 'menu', name: 'Menu', restaurantIds: ['here'], ...season }];
  const stored = { menuId: 'menu', createdAt: `${FIRST_DAY}T12:00Z`, formerWording: [] };
  const items = menu.map((item) => ({ ...stored, ...item }));
  return trainingAt(
    { menus, items, components, company: { avoidedFoods: [] } },
    { id: 'here', timeZone: 'UTC', readyBy, ...settings },
    today,
  );
}

/** A new server who joined on the first day. */
export const learnerWith = (log, details) => ({
  joinedAt: `${FIRST_DAY}T12:00Z`,
  job: 'server',
  knewMenuAt: null,
  stagesReached: {},
  study: replay(log),
  ...details,
});

export const stateOf = (training, log, details) =>
  learnerState(training, learnerWith(log, details));
