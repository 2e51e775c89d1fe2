import { addDays } from '../../src/domain/days.ts';
import type { Answer } from '../../src/domain/training/answer.ts';
import { planLesson } from '../../src/domain/training/lesson-plan.ts';
import { afterStep, factsOf, nextStep } from '../../src/domain/training/lesson.ts';
import type { Staged } from '../../src/domain/training/stages.ts';
import { standingOn } from '../../src/domain/training/standing.ts';
import { NOTHING_STUDIED, withAnswers } from '../../src/domain/training/study-state.ts';
import type { Teacher } from './teachers.ts';

const dateOf = (day: number) => addDays('2027-01-01', day - 1);

/** The app's own scheduler, driven as the lesson screen drives it. A fact's number is its place. */
export class Trainer implements Teacher {
  readonly #facts: Staged[];
  readonly #numbers: Map<string, number>;
  readonly #knewMenuAt: number | null;
  #study = NOTHING_STUDIED;

  constructor(facts: Staged[], hasWorkedMenu = false) {
    this.#facts = facts;
    this.#numbers = new Map(facts.map(({ key }, index) => [key, index]));
    this.#knewMenuAt = hasWorkedMenu ? Infinity : null;
  }

  numberOf = (key: string) => this.#numbers.get(key) ?? -1;

  /** What the product makes of the answers so far. */
  on = (day: number) => standingOn(this.#facts, this.#study, dateOf(day));

  teach(day: number, meet: (fact: number) => boolean): void {
    const person = this.on(day);
    const { today } = person;
    const log: Answer[] = [];
    let lesson = planLesson({ ...person, doneToday: 0, knewMenuAt: this.#knewMenuAt });
    for (let step = nextStep(lesson); step; step = nextStep(lesson)) {
      for (const { key, version } of factsOf(step)) {
        const answer = meet(this.numberOf(key)) ? 'right' : 'wrong';
        const outcome = step.is === 'card' ? 'shown' : answer;
        const at = Date.parse(today) + log.length;
        log.push({ id: '', fact: key, version, outcome, at, day: today });
      }
      lesson = afterStep(lesson, step, log.at(-1)?.outcome === 'wrong');
    }
    this.#study = withAnswers(this.#study, log);
  }
}
