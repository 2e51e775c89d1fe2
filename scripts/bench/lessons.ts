import { addDays } from '../../src/domain/days.ts';
import { seededRandom } from '../../src/domain/random.ts';
import type { Answer } from '../../src/domain/training/answer.ts';
import { courseOf, type Course } from '../../src/domain/training/course.ts';
import { planLesson } from '../../src/domain/training/lesson-plan.ts';
import { afterStep, factsOf, nextStep } from '../../src/domain/training/lesson.ts';
import { levelOf, questionFor } from '../../src/domain/training/questions/question-for.ts';
import { stagedFacts } from '../../src/domain/training/stages.ts';
import { standingOn } from '../../src/domain/training/standing.ts';
import {
  NOTHING_STUDIED,
  replay,
  withAnswers,
  type StudyState,
} from '../../src/domain/training/study-state.ts';
import { longMenu } from './long-menu.ts';
import { medians, ratio, timed, type Bench } from './measure.ts';

const ROUNDS = 30;

/** Plans a day's lesson and writes each of its questions. Answers with what that adds to the log. */
function lessonOn(course: Course, study: StudyState, today: string) {
  const random = seededRandom(study.totals.answers);
  const standing = standingOn(stagedFacts(course, 'server'), study, today);
  const answers: Answer[] = [];
  let lesson = planLesson({ ...standing, doneToday: 0, knewMenuAt: null });
  for (let step = nextStep(lesson); step; step = nextStep(lesson)) {
    if (step.is === 'question')
      questionFor(step.fact, course.items, {
        level: levelOf(standing.progress, step.fact, today),
        random,
      });
    const outcome = step.is === 'card' ? 'shown' : random() < 0.75 ? 'right' : 'wrong';
    for (const { key, version } of factsOf(step)) {
      const at = Date.parse(today) + answers.length * 8000;
      answers.push({ id: '', fact: key, version, outcome, day: today, at });
    }
    lesson = afterStep(lesson, step, outcome === 'wrong');
  }
  return answers;
}

/** The log of someone who took a lesson on each of so many days before this one. */
export function logOf(days: number, course: Course, today: string): Answer[] {
  const log: Answer[] = [];
  let study = NOTHING_STUDIED;
  for (let day = -days; day < 0; day++) {
    const answers = lessonOn(course, study, addDays(today, day));
    study = withAnswers(study, answers);
    log.push(...answers);
  }
  return log;
}

function building(itemCount: number) {
  const [menu, today] = [longMenu(itemCount), '2027-03-11'];
  const study = replay(logOf(10, courseOf(menu, today), today));
  const build = () => lessonOn(courseOf(menu, today), study, today);
  return () => timed(() => Promise.resolve(build()));
}

export const benchLesson: Bench = async () => [
  ratio(
    'A whole lesson for 500 items, against 50',
    await medians(ROUNDS, building(500), building(50)),
    12,
  ),
];
