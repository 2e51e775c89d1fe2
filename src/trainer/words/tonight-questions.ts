import { t } from '@lingui/core/macro';
import {
  subjectOf,
  type List,
  type Stock,
  type TonightQuestion,
  type TonightReply,
} from '../../domain/tonight/questions/tonight-question.ts';
import type { TaughtItem } from '../../domain/training/taught-item.ts';
import { listed } from './format.ts';
import { itemLabel } from './labels.ts';
import { promptText } from './prompts.ts';
import { answerText } from './replies.ts';

const WHICH: Record<List, () => string> = {
  specials: () => t`Which of these is a special tonight?`,
  soldOut: () => t`Which of these is sold out tonight?`,
  runningLow: () => t`Which of these is running low?`,
  pushed: () => t`Which of these are we pushing tonight?`,
};

const ALL: typeof WHICH = {
  specials: () => t`What are tonight’s specials?`,
  soldOut: () => t`What is sold out tonight?`,
  runningLow: () => t`What is running low?`,
  pushed: () => t`What are we pushing tonight?`,
};

const STOCK: Record<Stock, () => string> = {
  soldOut: () => t`Sorry, it’s sold out.`,
  runningLow: () => t`It’s running low. I’ll check that we still have it.`,
  on: () => t`Of course. It’s on as usual.`,
};

/** A question about a special says so, whether or not the menu has a dish of its name. */
const asAsked = (item: TaughtItem): TaughtItem =>
  item.isSpecial && item.notes[0]?.is !== 'special'
    ? { ...item, notes: [{ is: 'special' }, ...item.notes] }
    : item;

export function tonightPromptText(asked: TonightQuestion): string {
  if (asked.about === 'item') {
    const { prompt } = asked.question;
    return promptText({ ...prompt, item: asAsked(prompt.item) });
  }
  const { prompt } = asked;
  switch (prompt.code) {
    case 'which':
      return WHICH[prompt.list]();
    case 'all':
      return ALL[prompt.list]();
    case 'order': {
      const item = itemLabel(asAsked(prompt.item));
      return t`A guest orders ${item}. What do you say?`;
    }
    case 'note.gap':
      return t`Which number is missing from the manager’s note?`;
    case 'note.say':
      return t`What does the manager’s note say?`;
  }
}

/** What stands above a question. */
export function placeText(asked: TonightQuestion, number: number, count: number): string {
  const place = t`Question ${number} of ${count}`;
  return subjectOf(asked)?.isSpecial ? [place, t`Tonight’s special`].join(' · ') : place;
}

export function tonightReplyText(reply: TonightReply): string {
  switch (reply.is) {
    case 'text':
      return reply.text;
    case 'item':
      return itemLabel(reply.item);
    case 'stock':
      return STOCK[reply.stock]();
  }
}

export const tonightAnswerText = (asked: TonightQuestion) =>
  asked.about === 'item' ? answerText(asked.question) : listed(asked.answer.map(tonightReplyText));
