import { addDays } from '../../src/domain/days.ts';
import { seededRandom } from '../../src/domain/random.ts';
import type { Answer } from '../../src/domain/training/answer.ts';
import { courseOf, type Course } from '../../src/domain/training/course.ts';
import { planLesson } from '../../src/domain/training/lesson-plan.ts';
import { afterStep, factsOf, nextStep } from '../../src/domain/training/lesson.ts';
import { progressOf } from '../../src/domain/training/progress.ts';
import { levelOf, questionFor } from '../../src/domain/training/questions/question-for.ts';
import { longMenu } from './long-menu.ts';
import { medians, ratio, timed, type Bench } from './measure.ts';

const ROUNDS = 30;
const DAYS = 10;

/** Plans a day's lesson and writes each of its questions. Answers with what that adds to the log. */
function lessonOn(
  { facts, items }: Course,
  log: Answer[],
  today: string,
  readyBy: string,
): Answer[] {
  const random = seededRandom(log.length);
  const progress = progressOf(facts, log);
  const answers: Answer[] = [];
  let lesson = planLesson(progress, { today, readyBy, doneToday: 0 });
  for (let step = nextStep(lesson); step; step = nextStep(lesson)) {
    if (step.is === 'question')
      questionFor(step.fact, items, { level: levelOf(progress, step.fact), random });
    const outcome = step.is === 'card' ? 'shown' : random() < 0.75 ? 'right' : 'wrong';
    for (const { key, version } of factsOf(step))
      answers.push({
        id: '',
        fact: key,
        version,
        outcome,
        day: today,
        at: Date.parse(today) + answers.length,
      });
    lesson = afterStep(lesson, step, outcome === 'wrong');
  }
  return answers;
}

/** The log of someone who took a lesson on each of the ten days before this one. */
export function tenDaysOn(course: Course, today: string): Answer[] {
  const log: Answer[] = [];
  for (let day = -DAYS; day < 0; day++)
    log.push(...lessonOn(course, log, addDays(today, day), today));
  return log;
}

function building(itemCount: number) {
  const [menu, today] = [longMenu(itemCount), '2027-03-11'];
  const log = tenDaysOn(courseOf(menu, today), today);
  return () => timed(() => Promise.resolve(lessonOn(courseOf(menu, today), log, today, today)));
}

export const benchLesson: Bench = async () => [
  ratio(
    'A whole lesson for 500 items, against 50',
    await medians(ROUNDS, building(500), building(50)),
    12,
  ),
];
