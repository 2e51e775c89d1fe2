import { MOST_SEVERE_FIRST } from '../../menu/allergens.ts';
import { statusFor } from '../../menu/diets.ts';
import { oneOf } from '../../random.ts';
import { overlapWith } from '../overlap.ts';
import { dietsRuledOut, dietsSuited } from '../taught-diets.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import { itemReply, type Asking, type Question } from './question.ts';

/** Only an item that is known not to suit the diet is a wrong option. */
export function dietQuestion(asking: Asking): Question {
  const { item, level, random } = asking;
  const suited = dietsSuited(item);
  // That a vegan dish has no pork goes without saying.
  const isObvious = (diet: string) =>
    (diet === 'pork' && statusFor(item, 'vegetarian') === 'free') ||
    (diet === 'vegetarian' && statusFor(item, 'vegan') === 'free') ||
    (diet.startsWith('veg') && overlapWith(item.labelText)(diet));
  const pools = [suited.filter((diet) => !isObvious(diet)), suited, dietsRuledOut(item)];
  const diet = oneOf(pools.find(({ length }) => length > 0) ?? [], random) ?? 'vegetarian';
  const status = statusFor(item, diet);

  const wrong = wrongOnes(
    lookalikes(asking),
    (other) => other.kind !== item.kind || statusFor(other, diet) !== 'contains',
  );
  // Whether it can be made to suit is the very thing to know, so that is asked outright.
  if (status === 'free' && wrong.length > 0 && level !== 1 && !asking.isSpoken) {
    const options = optionsOf([itemReply(item)], wrong.map(itemReply), random);
    return { form: 'one', prompt: { code: 'diets.whichItem', item, diet }, options };
  }
  return {
    form: 'one',
    prompt: { code: 'diets.guest', item, diet },
    options: MOST_SEVERE_FIRST.map((one) => ({
      reply: { is: 'dietAdvice', diet, status: one },
      isRight: one === status,
    })),
  };
}
