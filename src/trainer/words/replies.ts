import { t } from '@lingui/core/macro';
import type { AllergenStatus } from '../../domain/menu/allergens.ts';
import { answerTo, type Question, type Reply } from '../../domain/training/questions/question.ts';
import { allergenLabel, allergenName } from './allergens.ts';
import { itemLabel } from './labels.ts';
import { enumerated } from './format.ts';

const ADVICE: Record<AllergenStatus, (allergen: string) => string> = {
  contains: (allergen) => t`It contains ${allergen}, so I will suggest something else.`,
  may_contain: (allergen) => t`It may contain ${allergen}, so it is not safe.`,
  removable: (allergen) => t`It has ${allergen}, but the kitchen can leave that out.`,
  unknown: (allergen) => t`We have nothing confirmed on ${allergen}, so I will ask the kitchen.`,
  free: (allergen) => t`It is confirmed free of ${allergen}.`,
};

export function replyText(reply: Reply): string {
  switch (reply.is) {
    case 'text':
      return reply.text;
    case 'item':
      return itemLabel(reply.item);
    case 'allergen':
      return allergenLabel(reply.allergen);
    case 'advice':
      return ADVICE[reply.status](allergenName(reply.allergen));
    case 'noNote':
      return t`The menu does not say. Ask the kitchen.`;
    case 'nothingToLeaveOut':
      return t`Nothing. It is fine as it comes.`;
  }
}

export const answerText = (question: Question) => enumerated(answerTo(question).map(replyText));
