import { ALLERGENS, statusOf, type Allergen } from '../../menu/allergens.ts';
import type { Option, Question } from './question.ts';

/** Staff say wheat and gluten for each other. */
export const saidAlike = (allergen: Allergen): Allergen[] =>
  allergen === 'wheat' || allergen === 'gluten' ? ['wheat', 'gluten'] : [allergen];

/** Those that were left out, then those that were added. With none, the answer is right. */
export function wrongPicks(
  { required, allowed }: { required: Allergen[]; allowed: Allergen[] },
  picked: Allergen[],
): Allergen[] {
  const isNotIn = (list: Allergen[]) => (allergen: Allergen) =>
    !saidAlike(allergen).some((one) => list.includes(one));
  return [...required.filter(isNotIn(picked)), ...picked.filter(isNotIn(allowed))];
}

/** The allergens that a wrong choice got wrong. To choose nothing is to be unsure of them all. */
export function wrongChoices(question: Question, chosen: Option[]): Allergen[] {
  if (question.form === 'pick') return question.required;
  if (question.form !== 'one' && question.form !== 'all') return [];
  const mistaken = question.options.filter((option) => option.isRight !== chosen.includes(option));
  const allergens = mistaken.flatMap(({ reply }) => {
    if (reply.is === 'allergen' || reply.is === 'advice') return reply.allergen;
    if (reply.is !== 'tableAdvice') return [];
    const isWrong = ({ allergen, status }: (typeof reply.guests)[number]) =>
      chosen.length === 0 || status !== statusOf(question.prompt.item, allergen);
    return reply.guests.filter(isWrong).map(({ allergen }) => allergen);
  });
  return [...new Set(allergens)];
}

/** From an answer's `missed`. */
export const allergensListed = (missed?: string | null) =>
  ALLERGENS.filter((allergen) => missed?.split(',').includes(allergen));
