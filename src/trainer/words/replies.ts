import { t } from '@lingui/core/macro';
import type { AllergenStatus } from '../../domain/menu/allergens.ts';
import { whatToLeaveOut } from '../../domain/menu/leave-out.ts';
import { answerTo, type Question, type Reply } from '../../domain/training/questions/question.ts';
import { partsToLeaveOff } from '../../domain/training/questions/rewording-question.ts';
import { allergenLabel, allergenName, allergenSummary } from './allergens.ts';
import { avoidanceName, isWayOfEating } from './diets.ts';
import { itemLabel } from './labels.ts';
import { currentLanguage, enumerated } from './format.ts';
import { entryNote } from './reference/notes.ts';

const ADVICE: Record<AllergenStatus, (allergen: string) => string> = {
  contains: (allergen) => t`It contains ${allergen}.`,
  may_contain: (allergen) => t`It may contain ${allergen}, so it isn’t safe.`,
  removable: (allergen) => t`It has ${allergen}, but the kitchen can leave that out.`,
  unknown: () => t`Nothing is confirmed. I’ll ask the kitchen.`,
  free: (allergen) => t`It is confirmed free of ${allergen}.`,
};

const FOR_WAY_OF_EATING: typeof ADVICE = {
  contains: (diet) => t`It is not ${diet}.`,
  may_contain: (diet) => t`It may have traces that are not ${diet}.`,
  removable: (diet) => t`Not as it comes, but the kitchen can make it ${diet}.`,
  unknown: ADVICE.unknown,
  free: (diet) => t`It is ${diet} as it comes.`,
};

/** To the guest, a trace is as much a no as an ingredient. */
const AT_A_TABLE: typeof ADVICE = {
  contains: (allergen) => t`${allergen}: not safe.`,
  may_contain: (allergen) => t`${allergen}: not safe.`,
  removable: (allergen) => t`${allergen}: can be left out.`,
  unknown: (allergen) => t`${allergen}: ask the kitchen.`,
  free: (allergen) => t`${allergen}: confirmed free.`,
};

const inReadersLanguage = <Text>(own: Text, spanish?: string) =>
  currentLanguage() === 'es' && spanish ? spanish : own;

export const quoteText = ({ quote, spanishQuote }: Question) =>
  inReadersLanguage(quote, spanishQuote);

export function replyText(reply: Reply): string {
  switch (reply.is) {
    case 'text':
      return inReadersLanguage(reply.text, reply.spanish);
    case 'item':
      return itemLabel(reply.item);
    case 'allergen':
      return allergenLabel(reply.allergen);
    case 'advice':
      return ADVICE[reply.status](allergenName(reply.allergen));
    case 'tableAdvice':
      return reply.guests
        .map(({ allergen, status }) => AT_A_TABLE[status](allergenLabel(allergen)))
        .join('\n');
    case 'entryLine':
      return entryNote(reply.entry).line;
    case 'dietAdvice': {
      const advice = isWayOfEating(reply.diet) ? FOR_WAY_OF_EATING : ADVICE;
      return advice[reply.status](avoidanceName(reply.diet));
    }
    case 'leaveOut':
      return [whatToLeaveOut(reply.item, allergenLabel), ...partsToLeaveOff(reply.item)]
        .filter(Boolean)
        .join('; ');
    case 'noNote':
      return t`The menu does not say. Ask the kitchen.`;
    case 'nothingToLeaveOut':
      return t`Nothing. It is fine as it comes.`;
  }
}

/** What is in a dish is told apart from what may be, as it would be to a guest. */
export const answerText = (question: Question) =>
  question.form === 'pick'
    ? allergenSummary(question.prompt.item.allergens)
    : enumerated(answerTo(question).map(replyText));
