import type { Allergen } from '../../menu/allergens.ts';
import { nameKey } from '../../menu/fold.ts';
import { shuffled, type Random } from '../../random.ts';
import type { TaughtItem } from '../taught-item.ts';

export interface Option {
  text: string;
  isRight: boolean;
}

export type Question = {
  prompt: string;
  /** Words from the menu that the prompt refers to. */
  quote?: string;
} & (
  | { form: 'one' | 'all'; options: Option[] }
  | {
      form: 'type';
      accepted: string[];
      /** Other answers on this menu. A slip towards one of these is no slip. */
      rivals: string[];
      isAmount?: boolean;
      /** For a list of allergens: those that must be named, and those that may be. */
      allergens?: { required: Allergen[]; allowed: Allergen[] };
    }
  /** Said aloud, then compared by the learner. */
  | { form: 'say'; answer: string }
);

export interface Asking {
  item: TaughtItem;
  menu: TaughtItem[];
  /** 0 to recognise, 1 to discriminate, 2 to recall. */
  level: number;
  random: Random;
}

export const WRONG_OPTIONS = 3;

export function optionsOf(right: string[], wrong: string[], random: Random): Option[] {
  const options = [
    ...right.map((text) => ({ text, isRight: true })),
    ...wrong.map((text) => ({ text, isRight: false })),
  ];
  return shuffled(options, random);
}

/** The other items, with those most easily taken for this one first. */
export function lookalikes({ item, menu, random }: Asking): TaughtItem[] {
  const likeness = (other: TaughtItem) =>
    2 * Number(other.kind === item.kind) + Number(other.section === item.section);
  return shuffled(
    menu.filter(({ id }) => id !== item.id),
    random,
  ).sort((a, b) => likeness(b) - likeness(a));
}

/** The first few texts that are certainly wrong, no two of them the same. */
export function wrongOnes(
  candidates: Iterable<string>,
  couldBeTrue: (text: string) => boolean,
  count = WRONG_OPTIONS,
): string[] {
  const chosen = new Map<string, string>();
  for (const text of candidates) {
    if (chosen.size === count) break;
    if (!chosen.has(nameKey(text)) && !couldBeTrue(text)) chosen.set(nameKey(text), text);
  }
  return [...chosen.values()];
}

export function isRightChoice(options: Option[], chosen: string[]): boolean {
  return options.every(({ text, isRight }) => isRight === chosen.includes(text));
}

export function answerTo(question: Question): string {
  if (question.form === 'say') return question.answer;
  if (question.form === 'type') return question.accepted[0] ?? '';
  return question.options
    .filter(({ isRight }) => isRight)
    .map(({ text }) => text)
    .join(', ');
}
