// What is special, sold out, running low or to be pushed.
import { nameKey } from '../../menu/fold.ts';
import { oneOf, shuffled, type Random } from '../../random.ts';
import { lookalikes, WRONG_OPTIONS, wrongOnes } from '../../training/questions/options.ts';
import type { TaughtItem } from '../../training/taught-item.ts';
import { itemsNamedIn } from './note-questions.ts';
import type { Briefed, List, Stock, TonightQuestion, TonightReply } from './tonight-question.ts';

const STOCKS: Stock[] = ['soldOut', 'runningLow', 'on'];

const itemReply = (item: TaughtItem): TonightReply => ({ is: 'item', item });

/** A note may say "86 the ribeye" of a dish that has a longer name, and that nobody has marked. */
const wordsOf = (text: string) => nameKey(text).match(/\S{4,}/g) ?? [];

/** Items like this one of which the briefing says nothing, not even under another listing of the name. */
function bystanders(briefed: Briefed, item: TaughtItem, random: Random, count = WRONG_OPTIONS) {
  const { menu, specials, soldOut, runningLow, pushed, note } = briefed;
  const named = new Set(
    [specials, soldOut, runningLow, pushed, itemsNamedIn(note, menu)]
      .flat()
      .map(({ name }) => nameKey(name)),
  );
  const inNote = new Set(wordsOf(note));
  const isMentioned = ({ name }: TaughtItem) =>
    named.has(nameKey(name)) || wordsOf(name).some((word) => inNote.has(word));
  return wrongOnes(lookalikes({ item, menu, random, level: 0 }), isMentioned, count);
}

const oneAmong = (right: TonightReply, wrong: TonightReply[]) => [
  ...wrong.map((reply) => ({ reply, isRight: false })),
  { reply: right, isRight: true },
];

/** The whole list, to be said aloud. */
export function wholeList(briefed: Briefed, list: List): TonightQuestion[] {
  const answer = briefed[list].map(itemReply);
  if (answer.length === 0) return [];
  return [{ about: 'briefing', prompt: { code: 'all', list }, answer, options: [] }];
}

/** One of the list among others. A menu with no others to offer is asked for the whole list. */
export function whichQuestion(
  briefed: Briefed,
  list: List,
  random: Random,
  item = oneOf(briefed[list], random),
): TonightQuestion[] {
  if (!item) return [];
  const wrong = bystanders(briefed, item, random);
  if (wrong.length === 0) return wholeList(briefed, list);
  // "(special)" would give it away.
  const right = itemReply(list === 'specials' ? { ...item, notes: [] } : item);
  const options = shuffled(oneAmong(right, wrong.map(itemReply)), random);
  return [{ about: 'briefing', prompt: { code: 'which', list }, answer: [right], options }];
}

function orderQuestion(item: TaughtItem, stock: Stock): TonightQuestion {
  return {
    about: 'briefing',
    prompt: { code: 'order', item },
    answer: [{ is: 'stock', stock }],
    options: STOCKS.map((one) => ({ reply: { is: 'stock', stock: one }, isRight: one === stock })),
  };
}

/** One for each of a few things that are short: picked from among others, and ordered by a guest, in turn. */
export function shortageQuestions(briefed: Briefed, random: Random): TonightQuestion[] {
  const [gone, low] = (['soldOut', 'runningLow'] as const).map((list) =>
    shuffled(briefed[list], random).map((item) => ({ list, item })),
  );
  return [gone?.slice(0, 1), low?.slice(0, 1), gone?.slice(1, 3), low?.slice(1, 3)]
    .flatMap((some) => some ?? [])
    .flatMap(({ list, item }, turn) =>
      turn % 2 ? orderQuestion(item, list) : whichQuestion(briefed, list, random, item),
    );
}

/** A guest orders the neighbour of something that is short, so that "sold out" is not always right. */
export function neighbourQuestions(briefed: Briefed, random: Random): TonightQuestion[] {
  const [short] = [...briefed.soldOut, ...briefed.runningLow];
  const neighbours = short ? bystanders(briefed, short, random, WRONG_OPTIONS + 1) : [];
  return neighbours.map((item) => orderQuestion(item, 'on'));
}
