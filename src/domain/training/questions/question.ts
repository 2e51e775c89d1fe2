import type { Allergen, AllergenStatus } from '../../menu/allergens.ts';
import type { Diet } from '../../menu/diets.ts';
import type { Random } from '../../random.ts';
import type { Entry } from '../../reference/entry.ts';
import type { Track } from '../../team/job.ts';
import type { TaughtItem } from '../taught-item.ts';
import type { Prompt } from './prompt.ts';

/** Something that a learner can answer: the menu's own text, or a code for the trainer to word. */
export type Reply =
  /** A question's options have their Spanish all or none, so that language marks none of them out. */
  | { is: 'text'; text: string; spanish?: string }
  | { is: 'item'; item: TaughtItem }
  | { is: 'allergen'; allergen: Allergen }
  /** What to tell a guest who has the allergy. */
  | { is: 'advice'; allergen: Allergen; status: AllergenStatus }
  /** The same for each guest at a table. */
  | { is: 'tableAdvice'; guests: { allergen: Allergen; status: AllergenStatus }[] }
  /** General knowledge. */
  | { is: 'entryLine'; entry: Entry }
  | { is: 'dietAdvice'; diet: Diet; status: AllergenStatus }
  /** The menu's note, and the parts that can be left off. */
  | { is: 'leaveOut'; item: TaughtItem }
  | { is: 'noNote' }
  | { is: 'nothingToLeaveOut' };

export interface Option {
  reply: Reply;
  isRight: boolean;
}

/** What a typed answer is marked against. */
export type Expected =
  | {
      is: 'words';
      /** The first is the one to show. */
      accepted: string[];
      /** Other answers on this menu. A typo towards one of these is not forgiven. */
      rivals: string[];
      /** What may be said as well, such as a wine's country beside its region. */
      alsoTrue?: string[];
      /** What the menu says of a dish, which a Spanish answer may add to its name. */
      about?: string[];
    }
  | { is: 'amount'; amount: string };

export type Question = {
  prompt: Prompt;
  /** Words from the menu that the prompt refers to. */
  quote?: string;
  /** What a reader of Spanish gets in its place, where the menu has that. */
  spanishQuote?: string;
} & (
  | { form: 'one' | 'all'; options: Option[] }
  | { form: 'type'; expected: Expected }
  /** From all the allergens there are: those that must be named, and those that may be. */
  | { form: 'pick'; required: Allergen[]; allowed: Allergen[] }
  /** Said aloud, then compared by the learner with the menu's words. */
  | { form: 'say'; answer: string; spanishAnswer?: string }
);

export interface Asking {
  item: TaughtItem;
  menu: TaughtItem[];
  /** 0 to recognise, 1 to discriminate, 2 to recall. */
  level: number;
  random: Random;
  track?: Track;
  /** The ids of the items that nobody should be told to suggest. */
  soldOut?: Set<string>;
  /** A manager reads it out, so it has to make sense without its options. */
  isSpoken?: boolean;
}

export const textReply = (text: string): Reply => ({ is: 'text', text });

export const itemReply = (item: TaughtItem): Reply => ({ is: 'item', item });

export const allergenReply = (allergen: Allergen): Reply => ({ is: 'allergen', allergen });

export function isRightChoice(options: Option[], chosen: Option[]): boolean {
  return options.every((option) => option.isRight === chosen.includes(option));
}

export function answerTo(question: Question): Reply[] {
  if (question.form === 'say')
    return [{ is: 'text', text: question.answer, spanish: question.spanishAnswer }];
  if (question.form === 'pick') return question.allowed.map(allergenReply);
  if (question.form !== 'type')
    return question.options.filter(({ isRight }) => isRight).map(({ reply }) => reply);
  const { expected } = question;
  return [textReply(expected.is === 'amount' ? expected.amount : (expected.accepted[0] ?? ''))];
}
