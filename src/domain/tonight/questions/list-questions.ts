// What is special, sold out, running low or to be pushed.
import { nameKey } from '../../menu/fold.ts';
import { oneOf, shuffled, type Random } from '../../random.ts';
import { lookalikes, WRONG_OPTIONS, wrongOnes } from '../../training/questions/options.ts';
import type { TaughtItem } from '../../training/taught-item.ts';
import type { Briefed, List, Stock, TonightQuestion, TonightReply } from './tonight-question.ts';

const STOCKS: Stock[] = ['soldOut', 'runningLow', 'on'];

const itemReply = (item: TaughtItem): TonightReply => ({ is: 'item', item });

/** Items like this one of which the briefing says nothing, not even under another listing of the name. */
function bystanders(briefed: Briefed, item: TaughtItem, random: Random): TaughtItem[] {
  const { menu, specials, soldOut, runningLow, pushed } = briefed;
  const named = new Set(
    [specials, soldOut, runningLow, pushed].flat().map(({ name }) => nameKey(name)),
  );
  const alike = lookalikes({ item, menu, random, level: 0 });
  return wrongOnes(alike, ({ name }) => named.has(nameKey(name)), WRONG_OPTIONS);
}

const oneAmong = (right: TonightReply, wrong: TonightReply[]) => [
  ...wrong.map((reply) => ({ reply, isRight: false })),
  { reply: right, isRight: true },
];

export function listQuestion(
  briefed: Briefed,
  list: List,
  { random, isSpoken }: { random: Random; isSpoken: boolean },
): TonightQuestion[] {
  const item = oneOf(briefed[list], random);
  if (!item) return [];
  const wrong = isSpoken ? [] : bystanders(briefed, item, random);
  if (wrong.length === 0) {
    const answer = briefed[list].map(itemReply);
    return [{ about: 'briefing', prompt: { code: 'all', list }, answer, options: [] }];
  }
  const options = shuffled(oneAmong(itemReply(item), wrong.map(itemReply)), random);
  return [
    { about: 'briefing', prompt: { code: 'which', list }, answer: [itemReply(item)], options },
  ];
}

function orderQuestion(item: TaughtItem, stock: Stock): TonightQuestion {
  return {
    about: 'briefing',
    prompt: { code: 'order', item },
    answer: [{ is: 'stock', stock }],
    options: STOCKS.map((one) => ({ reply: { is: 'stock', stock: one }, isRight: one === stock })),
  };
}

/** A guest orders something that is short, or its neighbour, so that "sold out" is not always right. */
export function orderQuestions(briefed: Briefed, random: Random): TonightQuestion[] {
  const [gone, low] = [oneOf(briefed.soldOut, random), oneOf(briefed.runningLow, random)];
  const short = gone ?? low;
  const [neighbour] = short ? bystanders(briefed, short, random) : [];
  const questions = [
    ...(gone ? [orderQuestion(gone, 'soldOut')] : []),
    ...(low ? [orderQuestion(low, 'runningLow')] : []),
    ...(neighbour ? [orderQuestion(neighbour, 'on')] : []),
  ];
  return shuffled(questions, random);
}

/** That the whole menu is on is worth knowing too. */
export function nothingSoldOutQuestion(briefed: Briefed, random: Random): TonightQuestion[] {
  const item = briefed.soldOut.length === 0 && oneOf(briefed.menu, random);
  const wrong = item ? bystanders(briefed, item, random) : [];
  if (wrong.length === 0) return [];
  const right: TonightReply = { is: 'nothingSoldOut' };
  return [
    {
      about: 'briefing',
      prompt: { code: 'all', list: 'soldOut' },
      answer: [right],
      options: oneAmong(right, wrong.map(itemReply)),
    },
  ];
}
