import type { Question } from '../../training/questions/question.ts';
import type { TaughtItem } from '../../training/taught-item.ts';

export type List = 'specials' | 'soldOut' | 'runningLow' | 'pushed';

export type Stock = 'soldOut' | 'runningLow' | 'on';

/** What is asked about the briefing itself, in no language. */
export type TonightPrompt =
  /** With options, one of them is on the list. Without, the whole list is wanted. */
  | { code: 'which' | 'all'; list: List }
  | { code: 'order'; item: TaughtItem }
  | { code: 'note.gap'; quote: string }
  | { code: 'note.say' };

export type TonightReply =
  { is: 'text'; text: string } | { is: 'item'; item: TaughtItem } | { is: 'stock'; stock: Stock };

export type TonightQuestion =
  /** One that a lesson might ask, of an item that the briefing names. */
  | { about: 'item'; question: Question }
  | {
      about: 'briefing';
      prompt: TonightPrompt;
      answer: TonightReply[];
      /** With none, it is answered aloud. */
      options: { reply: TonightReply; isRight: boolean }[];
    };

/** A briefing as its questions see it. */
export interface Briefed extends Record<List, TaughtItem[]> {
  /** All that is served today, the specials too. */
  menu: TaughtItem[];
  note: string;
}

/** The item that a question names, and whose picture therefore gives nothing away. */
export function subjectOf(asked: TonightQuestion): TaughtItem | undefined {
  const { prompt } = asked.about === 'item' ? asked.question : asked;
  return 'item' in prompt ? prompt.item : undefined;
}

export const isOnAllergens = (asked: TonightQuestion) =>
  asked.about === 'item' && asked.question.prompt.code.startsWith('allergens.');
