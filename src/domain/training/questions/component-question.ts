import { ALLERGENS, isMarked, statusOf, type Allergen } from '../../menu/allergens.ts';
import { allWithin, asOwn } from '../../menu/component.ts';
import { oneOf, shuffled } from '../../random.ts';
import { hiddenValues } from '../course.ts';
import { overlapWith } from '../overlap.ts';
import type { ComponentUse, TaughtItem } from '../taught-item.ts';
import { allergenQuestion, suggestedAmong, type Pressing } from './allergen-question.ts';
import { detailQuestion } from './detail-question.ts';
import { guestQuestion } from './guest-question.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import { itemReply, type Asking, type Question } from './question.ts';

/** No guest orders the fryer, so a component is asked through its dishes wherever it can be. */
export function componentQuestion(
  asking: Asking,
  use: ComponentUse,
  { changed, missed = [] }: Pressing,
): Question {
  const { item, level, random } = asking;
  const marked = ALLERGENS.filter((allergen) => isMarked(item, allergen));
  const changedMarks = marked.filter((allergen) => changed?.includes(allergen));
  const overlooked = marked.filter((allergen) => missed.includes(allergen));
  if (missed.length > 0)
    return guestOfDish(asking, use, overlooked.length > 0 ? overlooked : missed);
  if (changed?.length === 0 && hiddenValues(item, 'ingredients').length > 0)
    return detailQuestion({ ...asking, level: 1 }, 'ingredients');
  if (changed?.length) {
    const pools = [changedMarks, suggestedAmong(changed, item)];
    return guestOfDish(asking, use, pools.find(({ length }) => length > 0) ?? changed);
  }

  if (level === 1 || (level > 1 && random() < 0.5)) {
    const question = allergenQuestion(asking, {});
    if (question.prompt.code !== 'allergens.guest') return question;
  }
  const which = level !== 1 && random() < 0.5 && whichDish(asking, use);
  return which || guestOfDish(asking, use, marked.length > 0 ? marked : [...ALLERGENS]);
}

/** The answer is the dish's own worked-out status. It is best where the component decides that. */
function guestOfDish(asking: Asking, use: ComponentUse, allergens: Allergen[]): Question {
  const { item, random } = asking;
  const pairs = use.dishes.flatMap((dish) => allergens.map((allergen) => ({ dish, allergen })));
  const decided = pairs.filter(
    ({ dish, allergen }) =>
      !isMarked(asOwn(dish), allergen) &&
      [statusOf(item, allergen), 'removable'].includes(statusOf(dish, allergen)),
  );
  const chosen = oneOf(decided, random) ?? oneOf(pairs, random);
  return guestQuestion({ ...asking, item: chosen?.dish ?? item }, chosen?.allergen ?? 'milk');
}

/** A dish whose words hint at the component may hold it all the same, so it is no wrong option. */
function whichDish(asking: Asking, { dishes }: ComponentUse): Question | undefined {
  const { item, random } = asking;
  const namesIt = overlapWith(item.name);
  const dish = shuffled(dishes, random).find(({ labelText }) => !namesIt(labelText));
  if (!dish) return undefined;

  const holders = new Set(dishes);
  const mayHold = (other: TaughtItem) =>
    holders.has(other) ||
    other.kind !== dish.kind ||
    namesIt([other.labelText, other.description, other.ingredients, other.garnish].join(' ')) ||
    allWithin(other.held ?? []).some(({ name }) => namesIt(name));
  const wrong = wrongOnes(lookalikes({ ...asking, item: dish }), mayHold).map(itemReply);
  if (wrong.length === 0) return undefined;
  return {
    form: 'one',
    prompt: { code: 'component.dish', item },
    options: optionsOf([itemReply(dish)], wrong, random),
  };
}
