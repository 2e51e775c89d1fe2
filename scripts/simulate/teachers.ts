import { shuffled, type Random } from '../../src/domain/random.ts';

export const EXPOSURES_A_DAY = 75;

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
