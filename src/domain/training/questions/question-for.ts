import type { Allergen } from '../../menu/allergens.ts';
import { allergensChangedSince } from '../allergen-code.ts';
import type { Fact } from '../course.ts';
import { hasUnlearnedChange, type Progress } from '../progress.ts';
import type { StudyState } from '../study-state.ts';
import type { TaughtItem } from '../taught-item.ts';
import { allergenQuestion, exampleOfRule, type Pressing } from './allergen-question.ts';
import { componentQuestion } from './component-question.ts';
import { descriptionQuestion } from './description-question.ts';
import { detailQuestion } from './detail-question.ts';
import { dietQuestion } from './diet-question.ts';
import { drinkQuestion } from './drink-question.ts';
import { allergensListed } from './missed-allergens.ts';
import { pairingQuestion } from './pairing-question.ts';
import { additionQuestion, priceQuestion } from './price-question.ts';
import type { Asking, Question } from './question.ts';
import { referenceQuestion } from './reference-question.ts';
import { leaveOutQuestion, nameQuestion } from './rewording-question.ts';

/**
 * Each day that a fact is remembered, its question asks for more. A miss, or a second asking that
 * day, goes back to the start. What no card has taught is asked so that a guess is unlikely to pass.
 */
export function levelOf({ records }: Progress, fact: Fact, today: string): number {
  const record = records.get(fact.key);
  if (!record) return 1;
  return (record.askedOn ?? '') < today ? Math.min(2, record.rightDays) : 0;
}

/** What a miss got wrong is asked again at once, and first thing on the next day. */
export function allergensToAskAgain(
  { progress, study, today }: { progress: Progress; study: StudyState; today: string },
  { key }: Fact,
): Allergen[] {
  const record = progress.records.get(key);
  const isAskedToday = (record?.askedOn ?? '') >= today;
  const isOwed = isAskedToday
    ? record?.lastOutcome !== 'right'
    : record?.askedOn && record.rightDays === 0;
  return isOwed ? allergensListed(study.facts.get(key)?.missed) : [];
}

/** For a fact that has changed, until this person has it right: the allergens that differ, if any. */
export function changedAllergens(progress: Progress, fact: Fact): Allergen[] | undefined {
  if (!hasUnlearnedChange(progress, fact)) return undefined;
  const former = fact.topic === 'allergens' && progress.formerVersions.get(fact.key);
  return former ? allergensChangedSince(former, fact.item) : [];
}

export function questionFor(
  { item, topic, entry, isShared }: Pick<Fact, 'item' | 'topic' | 'entry' | 'isShared'>,
  menu: TaughtItem[],
  how: Omit<Asking, 'item' | 'menu'> & Pressing,
): Question {
  const asking = { ...how, item, menu };
  switch (topic) {
    case 'allergens':
      if (isShared) return allergenQuestion({ ...asking, item: exampleOfRule(asking) }, how);
      return item.component
        ? componentQuestion(asking, item.component, how)
        : allergenQuestion(asking, how);
    case 'diets':
      return dietQuestion(asking);
    case 'additions':
      return additionQuestion(asking);
    case 'name':
      return nameQuestion(asking);
    case 'leaveOut':
      return leaveOutQuestion(asking);
    case 'description':
      return descriptionQuestion(asking);
    case 'ingredients':
      return (item.kind === 'drink' && drinkQuestion(asking)) || detailQuestion(asking, topic);
    case 'reference':
      return entry ? referenceQuestion(asking, entry) : descriptionQuestion(asking);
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
