// The note is free text, so only its numbers are varied. A swapped word could turn a warning around.
import { nameKey } from '../../menu/fold.ts';
import { shuffled, type Random } from '../../random.ts';
import { WRONG_OPTIONS } from '../../training/questions/options.ts';
import type { TaughtItem } from '../../training/taught-item.ts';
import type { TonightQuestion, TonightReply } from './tonight-question.ts';

/** A count, a table or an hour, and no part of a longer figure such as a date or a price. */
const NUMBER = /(?<![\p{L}\d]|\d[.,:/-])[1-9]\d{0,2}(?!\d|[.,/-]\d)/gu;
/** A kitchen's word for sold out. */
const EIGHTY_SIX = 86;
const NEAR = [-4, -3, -2, -1, 1, 2, 3, 4];
const MOST_GAPS = 2;
const ALLERGY = /all?[eé]rg/i;
const GAP = '____';

const textReply = (text: string): TonightReply => ({ is: 'text', text });

export function recallQuestion(note: string): TonightQuestion[] {
  if (!note) return [];
  return [
    { about: 'briefing', prompt: { code: 'note.say' }, answer: [textReply(note)], options: [] },
  ];
}

export const sentencesOf = (note: string) =>
  note.split(/\n+|(?<=[.!?])\s+(?=\P{Ll})/u).filter((sentence) => sentence.trim());

/** Where a sentence tells of an allergy, the number nearest to that comes first: it says who has it. */
function numbersIn(sentence: string, random: Random): number[] {
  const allergyAt = sentence.search(ALLERGY);
  const distance = ({ index }: RegExpExecArray) =>
    allergyAt < 0 ? 0 : Math.abs(index - allergyAt);
  return shuffled([...sentence.matchAll(NUMBER)], random)
    .sort((a, b) => distance(a) - distance(b))
    .map(([number]) => Number(number))
    .filter((number) => number !== EIGHTY_SIX);
}

/** One number from each of a few sentences, an allergy's first. No number that the note has anywhere is a wrong option. */
export function gapQuestions(note: string, random: Random): TonightQuestion[] {
  const inNote = new Set(note.match(/\d+/g)?.map(Number));
  const sentences = shuffled(sentencesOf(note), random).sort(
    (a, b) => Number(ALLERGY.test(b)) - Number(ALLERGY.test(a)),
  );
  const questions = sentences.flatMap((sentence): TonightQuestion[] => {
    const [right] = numbersIn(sentence, random);
    if (!right || !/\p{L}/u.test(sentence)) return [];
    const near = NEAR.map((step) => right + step).filter((one) => one > 0 && !inNote.has(one));
    if (near.length === 0) return [];
    const quote = sentence.trim().replace(NUMBER, (one) => (Number(one) === right ? GAP : one));
    const options = [right, ...shuffled(near, random).slice(0, WRONG_OPTIONS)]
      .sort((a, b) => a - b)
      .map((one) => ({ reply: textReply(String(one)), isRight: one === right }));
    const answer = [textReply(String(right))];
    return [{ about: 'briefing', prompt: { code: 'note.gap', quote }, answer, options }];
  });
  return questions.slice(0, MOST_GAPS);
}

export function itemsNamedIn(note: string, menu: TaughtItem[]): TaughtItem[] {
  const words = ` ${nameKey(note)} `;
  return note
    ? menu.filter(({ name }) => nameKey(name) && words.includes(` ${nameKey(name)} `))
    : [];
}
