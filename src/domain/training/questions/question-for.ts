import type { Random } from '../../random.ts';
import { allergensChangedSince } from '../allergen-code.ts';
import type { Fact } from '../course.ts';
import { hasUnlearnedChange, type Progress } from '../progress.ts';
import type { TaughtItem } from '../taught-item.ts';
import { allergenQuestion } from './allergen-question.ts';
import { descriptionQuestion } from './description-question.ts';
import { detailQuestion } from './detail-question.ts';
import { pairingQuestion } from './pairing-question.ts';
import { priceQuestion } from './price-question.ts';
import type { Question } from './question.ts';
import { leaveOutQuestion, nameQuestion } from './rewording-question.ts';

/** Each day that a fact is remembered, its question asks for more. A miss goes back to the start. */
export function levelOf({ records }: Progress, fact: Fact): number {
  return Math.min(2, records.get(fact.key)?.rightDays ?? 0);
}

/** The allergens that differ from what this person learned, until they have it right. */
export function changedAllergens(progress: Progress, fact: Fact) {
  const former =
    fact.topic === 'allergens' &&
    hasUnlearnedChange(progress, fact) &&
    progress.formerVersions.get(fact.key);
  return former ? allergensChangedSince(former, fact.item) : [];
}

export function questionFor(
  { item, topic }: Pick<Fact, 'item' | 'topic'>,
  menu: TaughtItem[],
  {
    level,
    random,
    changed = [],
  }: { level: number; random: Random; changed?: ReturnType<typeof changedAllergens> },
): Question {
  const asking = { item, menu, level, random };
  switch (topic) {
    case 'allergens':
      return allergenQuestion(asking, changed);
    case 'name':
      return nameQuestion(asking);
    case 'leaveOut':
      return leaveOutQuestion(asking);
    case 'description':
      return descriptionQuestion(asking);
    case 'pairings':
      return pairingQuestion(asking);
    case 'price':
      return priceQuestion(asking);
    case 'tableLine':
      return { form: 'say', prompt: { code: 'tableLine', item }, answer: item.tableLine };
    case 'pronunciation':
      return { form: 'say', prompt: { code: 'pronunciation', item }, answer: item.pronunciation };
    default:
      return detailQuestion(asking, topic);
  }
}
