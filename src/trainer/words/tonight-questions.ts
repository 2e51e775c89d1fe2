import { t } from '@lingui/core/macro';
import type {
  List,
  Stock,
  TonightQuestion,
  TonightReply,
} from '../../domain/tonight/questions/tonight-question.ts';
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

export function tonightPromptText(asked: TonightQuestion): string {
  if (asked.about === 'item') return promptText(asked.question.prompt);
  const { prompt } = asked;
  switch (prompt.code) {
    case 'which':
      return WHICH[prompt.list]();
    case 'all':
      return ALL[prompt.list]();
    case 'order': {
      const item = itemLabel(prompt.item);
      return t`A guest orders ${item}. What do you say?`;
    }
    case 'note.gap':
      return t`Which number is missing from the manager’s note?`;
    case 'note.say':
      return t`What does the manager’s note say?`;
  }
}

export function tonightReplyText(reply: TonightReply): string {
  switch (reply.is) {
    case 'text':
      return reply.text;
    case 'item':
      return itemLabel(reply.item);
    case 'stock':
      return STOCK[reply.stock]();
    case 'nothingSoldOut':
      return t`Nothing is sold out.`;
  }
}

export const tonightAnswerText = (asked: TonightQuestion) =>
  asked.about === 'item' ? answerText(asked.question) : listed(asked.answer.map(tonightReplyText));
