// Questions on the briefing. They are no part of the course, and no answer to one enters its log.
import { currentSpanish } from '../../menu/spanish-description.ts';
import { shuffled, type Random } from '../../random.ts';
import { hiddenValues } from '../../training/course.ts';
import { priceQuestion } from '../../training/questions/price-question.ts';
import type { Question } from '../../training/questions/question.ts';
import type { TaughtItem } from '../../training/taught-item.ts';
import { likelyAllergenQuestion, marksOn } from './allergen-questions.ts';
import { givesAway } from './gives-away.ts';
import {
  neighbourQuestions,
  shortageQuestions,
  whichQuestion,
  wholeList,
} from './list-questions.ts';
import { gapQuestions, itemsNamedIn, recallQuestion, sentencesOf } from './note-questions.ts';
import type { Briefed, TonightQuestion } from './tonight-question.ts';

const QUICK_COUNT = 3;
/** A line-up is a few minutes, standing. */
const MOST_AT_LINE_UP = 12;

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

const withMarksFirst = (items: TaughtItem[], random: Random) =>
  shuffled(items, random).sort(
    (a, b) => Math.sign(marksOn(b).length) - Math.sign(marksOn(a).length),
  );

/** What can be asked of items: of those that the briefing offers, and of a few more from the menu. */
function itemQuestions(briefed: Briefed, { random, isStale }: How, isSpoken: boolean) {
  const { specials, pushed, soldOut, note, menu } = briefed;
  const onOffer = (items: TaughtItem[]) =>
    withMarksFirst(items, random).filter((item) => !soldOut.includes(item));
  const named = [...new Set([specials, pushed, itemsNamedIn(note, menu)].flatMap(onOffer))];
  const featured = named.slice(0, MOST_AT_LINE_UP);
  const rest = onOffer(menu)
    .filter((item) => !named.includes(item))
    .slice(0, QUICK_COUNT);

  const asking = (item: TaughtItem) => ({ item, menu, random, isSpoken, level: isSpoken ? 1 : 0 });
  const allergensOf = (items: TaughtItem[]) =>
    isStale ? [] : items.map(asking).flatMap(likelyAllergenQuestion).map(ofItem);
  const pricesOf = (items: TaughtItem[]) =>
    items
      .filter((item) => hiddenValues(item, 'price').length > 0)
      .map((item) => ofItem(priceQuestion(asking(item))));
  const hasBriefing = note || [specials, pushed, soldOut, briefed.runningLow].flat().length > 0;

  return {
    featured,
    ofSpecials: allergensOf(featured.filter(({ isSpecial }) => isSpecial)),
    ofOthers: allergensOf(featured.filter(({ isSpecial }) => !isSpecial)),
    prices: pricesOf(featured),
    fromMenu: hasBriefing ? [...allergensOf(rest), ...pricesOf(rest)] : [],
  };
}

/** Adds to those chosen, in order and up to a count, each that none of them gives away. */
function upTo(count: number, candidates: TonightQuestion[], chosen: TonightQuestion[] = []) {
  return candidates.reduce(
    (all, next) =>
      all.length < count && !all.some((one) => givesAway(one, next)) ? [...all, next] : all,
    chosen,
  );
}

/** For one person's phone: a special's allergens, a shortage and the note, before a second of any. */
export function quickQuestions(briefed: Briefed, how: How): TonightQuestion[] {
  const { random } = how;
  const { ofSpecials, ofOthers, prices, fromMenu } = itemQuestions(briefed, how, false);
  const gaps = gapQuestions(briefed.note, random);
  const ofNote = gaps.length > 0 ? gaps : recallQuestion(briefed.note);
  const ofPush = whichQuestion(briefed, 'pushed', random);
  const chosen = upTo(QUICK_COUNT, [
    ...inTurns([ofSpecials, shortageQuestions(briefed, random), [...ofNote, ...ofPush]]),
    ...ofOthers,
    ...prices,
    ...whichQuestion(briefed, 'specials', random),
  ]);
  const withNeighbour = upTo(
    Math.min(QUICK_COUNT, chosen.length + 1),
    neighbourQuestions(briefed, random),
    chosen,
  );
  return upTo(QUICK_COUNT, fromMenu, withNeighbour);
}

/** For a manager to read out. None needs its options. Allergens come first, and leave room for the rest. */
export function lineUpQuestions(briefed: Briefed, how: How): TonightQuestion[] {
  const { note } = briefed;
  const { featured, ofSpecials, ofOthers, prices, fromMenu } = itemQuestions(briefed, how, true);
  const gaps = gapQuestions(note, how.random);
  const descriptions = featured
    .filter(({ description }) => description)
    .map((item) =>
      ofItem({
        form: 'say',
        prompt: { code: 'description.say', item },
        answer: item.description,
        spanishAnswer: currentSpanish(item),
      }),
    );
  const others = inTurns([
    wholeList(briefed, 'soldOut'),
    wholeList(briefed, 'runningLow'),
    // A note that its gaps have quoted in full is not asked for again.
    [...gaps, ...(sentencesOf(note).length > gaps.length ? recallQuestion(note) : [])],
    wholeList(briefed, 'pushed'),
    prices,
    descriptions,
  ]);
  const room = Math.max((MOST_AT_LINE_UP * 2) / 3, MOST_AT_LINE_UP - others.length);
  const allergens = [...ofSpecials, ...ofOthers].slice(0, room);
  const chosen = upTo(MOST_AT_LINE_UP, [
    ...allergens,
    ...others,
    ...wholeList(briefed, 'specials'),
  ]);
  return upTo(QUICK_COUNT, fromMenu, chosen);
}
