import { ALLERGENS, isMarked, type Allergen } from '../../menu/allergens.ts';
import { allergenQuestion, suggestedAmong } from '../../training/questions/allergen-question.ts';
import type { Asking, Question } from '../../training/questions/question.ts';
import type { TaughtItem } from '../../training/taught-item.ts';

/** What any dish might be cooked with. */
const STAPLES: Allergen[] = ['milk', 'eggs', 'gluten'];

export const marksOn = (item: TaughtItem) => ALLERGENS.filter((one) => isMarked(item, one));

function allergensAsked({ prompt }: Question): Allergen[] {
  if (prompt.code === 'allergens.table') return prompt.allergens;
  return prompt.code === 'allergens.guest' ? [prompt.allergen] : [];
}

/**
 * A lesson has days to teach that an unknown is "ask the kitchen". A briefing has one question, so it is
 * about what the item has, or what its words suggest. With neither, only a special dish is worth one.
 */
export function likelyAllergenQuestion(asking: Asking): Question[] {
  const { item } = asking;
  const likely = [...marksOn(item), ...suggestedAmong([...ALLERGENS], item)];
  const fitting = likely.length === 0 && item.isSpecial && item.kind === 'dish' ? STAPLES : likely;
  if (fitting.length === 0) return [];
  const fits = (question: Question) =>
    allergensAsked(question).every((one) => fitting.includes(one));
  // The last is for an item whose name gives its only allergen away.
  const tries = [{}, { changed: fitting }, { missed: fitting.slice(0, 1) }];
  return tries
    .map((pressing) => allergenQuestion(asking, pressing))
    .filter(fits)
    .slice(0, 1);
}
