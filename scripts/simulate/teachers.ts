import { addDays } from '../../src/domain/days.ts';
import { shuffled, type Random } from '../../src/domain/random.ts';
import type { Answer } from '../../src/domain/training/answer.ts';
import { planLesson } from '../../src/domain/training/lesson-plan.ts';
import { afterStep, factsOf, nextStep } from '../../src/domain/training/lesson.ts';
import { progressOf, type Scheduled } from '../../src/domain/training/progress.ts';
import { isKnown, readiness } from '../../src/domain/training/readiness.ts';
import { pushUntil } from '../../src/domain/training/ready-by.ts';
import { NOTHING_STUDIED, withAnswers } from '../../src/domain/training/study-state.ts';

export const EXPOSURES_A_DAY = 75;
export const FACTS_PER_ITEM = 4;

export const isAllergenFact = (fact: number) => fact % FACTS_PER_ITEM === 0;

/** Facts are numbers, and days count from 1. A teacher hears only right and wrong. */
export interface Teacher {
  teach(day: number, meet: (fact: number) => boolean): void;
}

/** Deals the whole deck in random order, again and again. */
export function shuffleTeacher(facts: number[], random: Random): Teacher {
  const deck: number[] = [];
  return {
    teach(_, meet) {
      while (deck.length < EXPOSURES_A_DAY) deck.push(...shuffled(facts, random));
      for (const fact of deck.splice(0, EXPOSURES_A_DAY)) meet(fact);
    },
  };
}

/** Each fact at most once a day: due facts from the lowest box, then new ones, then the soonest due. */
export function leitnerTeacher(facts: number[]): Teacher {
  const cards = facts.map((fact) => ({ fact, box: 0, due: Infinity }));
  return {
    teach(day, meet) {
      const due = cards.filter((card) => card.due <= day).sort((a, b) => a.box - b.box);
      const unseen = cards.filter((card) => card.due === Infinity);
      const early = cards
        .filter((card) => card.due > day && card.due < Infinity)
        .sort((a, b) => a.due - b.due);
      for (const card of [...due, ...unseen, ...early].slice(0, EXPOSURES_A_DAY)) {
        card.box = meet(card.fact) ? card.box + 1 : 0;
        card.due = day + Math.min(8, 2 ** card.box);
      }
    },
  };
}

const dateOf = (day: number) => addDays('2027-01-01', day - 1);

/** The app's own scheduler, driven as the lesson screen drives it. */
export function menufluentTeacher(numbers: number[]) {
  const facts = numbers.map((fact): Scheduled => ({
    key: String(fact),
    version: '',
    itemId: String(Math.floor(fact / FACTS_PER_ITEM)),
    isAllergen: isAllergenFact(fact),
    isPriority: false,
  }));
  const lastDayOfPush = pushUntil(dateOf(1), null);
  let study = NOTHING_STUDIED;

  return {
    teach(day: number, meet: (fact: number) => boolean): void {
      const today = dateOf(day);
      const log: Answer[] = [];
      let lesson = planLesson(progressOf(facts, study), {
        today,
        pushUntil: lastDayOfPush,
        doneToday: 0,
      });
      for (let step = nextStep(lesson); step; step = nextStep(lesson)) {
        for (const { key, version } of factsOf(step)) {
          const answer = meet(Number(key)) ? 'right' : 'wrong';
          const outcome = step.is === 'card' ? 'shown' : answer;
          log.push({
            id: '',
            fact: key,
            version,
            outcome,
            at: Date.parse(today) + log.length,
            day: today,
          });
        }
        lesson = afterStep(lesson, step, log.at(-1)?.outcome === 'wrong');
      }
      study = withAnswers(study, log);
    },

    knownOn(day: number): number[] {
      const progress = progressOf(facts, study);
      return facts
        .filter((fact) => isKnown(progress, fact, dateOf(day)))
        .map(({ key }) => Number(key));
    },

    isReadyOn: (day: number) => readiness(progressOf(facts, study), dateOf(day)).isReady,
  };
}
