// Questions on the briefing. They are no part of the course, and no answer to one enters its log.
import { ALLERGENS, isMarked } from '../../menu/allergens.ts';
import { currentSpanish } from '../../menu/spanish-description.ts';
import { shuffled, type Random } from '../../random.ts';
import { hiddenValues } from '../../training/course.ts';
import { allergenQuestion } from '../../training/questions/allergen-question.ts';
import { priceQuestion } from '../../training/questions/price-question.ts';
import type { Question } from '../../training/questions/question.ts';
import type { TaughtItem } from '../../training/taught-item.ts';
import { listQuestion, nothingSoldOutQuestion, orderQuestions } from './list-questions.ts';
import { gapQuestions, itemsNamedIn, recallQuestion } from './note-questions.ts';
import type { Briefed, TonightQuestion } from './tonight-question.ts';

export const QUICK_COUNT = 3;
/** A line-up is a few minutes, standing. */
export const MOST_AT_LINE_UP = 12;

interface How {
  random: Random;
  /** The copy is too old to trust, so it teaches nothing of allergens. */
  isStale: boolean;
}

const ofItem = (question: Question): TonightQuestion => ({ about: 'item', question });

/** The first of each, then the second of each, and so on. */
const inTurns = <T>(strands: T[][]): T[] =>
  strands
    .flatMap((strand) => strand.map((one, turn) => ({ one, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ one }) => one);

const hasMarks = (item: TaughtItem) => ALLERGENS.some((allergen) => isMarked(item, allergen));

/** What a server will be offering tonight: the specials first, and of those the ones with allergens. */
function featured(briefed: Briefed, random: Random): TaughtItem[] {
  const { specials, pushed, soldOut, note, menu } = briefed;
  const all = [specials, pushed, itemsNamedIn(note, menu)].flatMap((some) =>
    shuffled(some, random).sort((a, b) => Number(hasMarks(b)) - Number(hasMarks(a))),
  );
  return [...new Set(all)].filter((item) => !soldOut.includes(item)).slice(0, MOST_AT_LINE_UP);
}

function candidates(briefed: Briefed, { random, isStale }: How, isSpoken: boolean) {
  const { menu, note } = briefed;
  const items = featured(briefed, random);
  const asking = (item: TaughtItem) => ({ item, menu, random, isSpoken, level: isSpoken ? 1 : 0 });
  const how = { random, isSpoken };

  const prices = items
    .filter((item) => hiddenValues(item, 'price').length > 0)
    .map((item) => ofItem(priceQuestion(asking(item))));
  const descriptions = items
    .filter(({ description }) => isSpoken && description)
    .map((item) =>
      ofItem({
        form: 'say',
        prompt: { code: 'description.say', item },
        answer: item.description,
        spanishAnswer: currentSpanish(item),
      }),
    );

  // Of three questions, one whose answer is "ask the kitchen" is enough.
  const worthAsking = items.filter((item, index) => isSpoken || index === 0 || hasMarks(item));

  return {
    allergens: isStale ? [] : worthAsking.map((item) => ofItem(allergenQuestion(asking(item), {}))),
    others: [
      ...inTurns([
        listQuestion(briefed, 'soldOut', how),
        listQuestion(briefed, 'pushed', how),
        prices,
        listQuestion(briefed, 'runningLow', how),
        [...gapQuestions(note, random), ...recallQuestion(note)],
        descriptions,
        orderQuestions(briefed, random),
      ]),
      ...listQuestion(briefed, 'specials', how),
    ],
  };
}

/** Allergens come first, and take up to two thirds unless there is nothing else to ask. */
function upTo(count: number, { allergens, others }: ReturnType<typeof candidates>) {
  const first = allergens.slice(0, Math.max(Math.floor((count * 2) / 3), count - others.length));
  return [...first, ...others].slice(0, count);
}

/** For one person's phone. A briefing with very little in it has fewer than three. */
export function quickQuestions(briefed: Briefed, how: How): TonightQuestion[] {
  const questions = upTo(QUICK_COUNT, candidates(briefed, how, false));
  if (questions.length === 0) return [];
  return [...questions, ...nothingSoldOutQuestion(briefed, how.random)].slice(0, QUICK_COUNT);
}

/** For a manager to read out. None needs its options. */
export const lineUpQuestions = (briefed: Briefed, how: How): TonightQuestion[] =>
  upTo(MOST_AT_LINE_UP, candidates(briefed, how, true));
