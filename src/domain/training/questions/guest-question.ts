// What to tell a guest who has an allergy.
import {
  MOST_SEVERE_FIRST,
  statusOf,
  type Allergen,
  type AllergenStatus,
} from '../../menu/allergens.ts';
import { allergenWarnings } from '../../menu/ingredient-hints.ts';
import { oneOf } from '../../random.ts';
import { optionsOf } from './options.ts';
import type { Asking, Question, Reply } from './question.ts';

/** A kitchen that never leaves anything out need not be read that it can. */
function statusesInUse({ item, menu }: Asking): AllergenStatus[] {
  const isUsed = (status: AllergenStatus) =>
    [item, ...menu].some(({ allergens }) => Object.values(allergens).includes(status));
  return MOST_SEVERE_FIRST.filter(
    (status) => !['may_contain', 'removable'].includes(status) || isUsed(status),
  );
}

/** Nobody is marked wrong for saying that a wine has sulphites, or a sour with egg white has eggs. */
function isUnfair({ item }: Asking, allergen: Allergen, wrong: AllergenStatus): boolean {
  if (statusOf(item, allergen) !== 'unknown' || !['contains', 'may_contain'].includes(wrong))
    return false;
  return (
    (item.kind === 'wine' && allergen === 'sulphites') ||
    allergenWarnings(item).some((warning) => warning.allergen === allergen)
  );
}

export function guestQuestion(asking: Asking, allergen: Allergen): Question {
  const { item } = asking;
  return {
    form: 'one',
    prompt: { code: 'allergens.guest', item, allergen },
    options: statusesInUse(asking)
      .filter((status) => !isUnfair(asking, allergen, status))
      .map((status) => ({
        reply: { is: 'advice', allergen, status },
        isRight: status === statusOf(item, allergen),
      })),
  };
}

/** What someone might say instead. No two of a row come to the same for the guest. */
const MISTAKES: Record<AllergenStatus, AllergenStatus[]> = {
  contains: ['unknown', 'unknown', 'free'],
  may_contain: ['unknown', 'unknown', 'free'],
  removable: ['contains', 'free'],
  unknown: ['contains', 'contains', 'free'],
  free: ['contains', 'unknown'],
};

/** Two guests share a dish. Each can be told the truth or a mistake, which makes four options. */
export function tableQuestion(asking: Asking, first: Allergen, second: Allergen): Question {
  const { item, random } = asking;
  function adviceFor(allergen: Allergen) {
    const status = statusOf(item, allergen);
    const mistake =
      oneOf(
        MISTAKES[status].filter((one) => !isUnfair(asking, allergen, one)),
        random,
      ) ?? 'free';
    return [status, mistake].map((one) => ({ allergen, status: one }));
  }
  const [ofFirst, ofSecond] = [adviceFor(first), adviceFor(second)];
  const replies = ofFirst.flatMap((one) =>
    ofSecond.map((other): Reply => ({ is: 'tableAdvice', guests: [one, other] })),
  );
  return {
    form: 'one',
    prompt: { code: 'allergens.table', item, allergens: [first, second] },
    options: optionsOf(replies.slice(0, 1), replies.slice(1), random),
  };
}
