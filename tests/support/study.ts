import { randomUUID } from 'node:crypto';
import { addDays } from '../../src/domain/days.ts';
import { planLesson } from '../../src/domain/training/lesson-plan.ts';
import { afterStep, factsOf, nextStep } from '../../src/domain/training/lesson.ts';
import { progressOf } from '../../src/domain/training/progress.ts';

export const FIRST_DAY = '2027-03-01';

/** Days count from 1. */
export const dayNumber = (number) => addDays(FIRST_DAY, number - 1);

export function answerTo({ key, version }, outcome, day, at = Date.parse(`${day}T18:00Z`)) {
  return { id: randomUUID(), fact: key, version, outcome, day, at };
}

/** Takes what is left of a day's lesson, adds it to the log, and answers with its steps. */
export function study(
  facts,
  log,
  today,
  { knows = () => true, readyBy = dayNumber(10), stopAfter = Infinity } = {},
) {
  const doneToday = log.filter(({ day }) => day === today).length;
  let lesson = planLesson(progressOf(facts, log), { today, readyBy, doneToday });
  const steps = [];
  for (let step = nextStep(lesson); step && steps.length < stopAfter; step = nextStep(lesson)) {
    const outcome = step.is === 'card' ? 'shown' : knows(step.fact) ? 'right' : 'wrong';
    for (const fact of factsOf(step))
      log.push(answerTo(fact, outcome, today, Date.parse(`${today}T18:00Z`) + log.length));
    steps.push({ ...step, outcome });
    lesson = afterStep(lesson, step, outcome === 'wrong');
  }
  return steps;
}
