import { nameKey } from '../../menu/fold.ts';
import { oneOf, shuffled } from '../../random.ts';
import { masked } from '../overlap.ts';
import { poursIn, withoutMeasures, type Pour } from '../pours.ts';
import { alikeFoodTo } from './alike-foods.ts';
import { photoQuestion } from './description-question.ts';
import { mightFit } from './detail-question.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import { itemReply, textReply, type Asking, type Question } from './question.ts';

const POURS = { fewest: 2, most: 6 };
const WRONG_MEASURES = 2;

const lineOf = ({ measure, name }: Pour) => `${measure} ${name}`.trim();

/** What is in a cocktail. Only a bartender is asked how much. Undefined where it is no such recipe. */
export function drinkQuestion(asking: Asking): Question | undefined {
  const { item, level, random, track, isSpoken } = asking;
  const pours = poursIn(item.ingredients);
  if (pours.length < POURS.fewest || pours.length > POURS.most) return undefined;
  const isBartender = track === 'bartender';
  const said: Question = isBartender
    ? { form: 'say', prompt: { code: 'drink.spec', item }, answer: item.ingredients }
    : {
        form: 'say',
        prompt: { code: 'ingredients.say', item },
        answer: withoutMeasures(item.ingredients),
      };

  if (isSpoken || (level > 1 && random() < 0.5)) return said;
  const first = level === 0 && !isBartender && (photoQuestion(asking) ?? whichDrink(asking));
  const measured = level > 0 && isBartender && withMeasures(asking, pours);
  return first || measured || (build(asking, pours) ?? said);
}

function whichDrink(asking: Asking): Question | undefined {
  const { item, random } = asking;
  const names = poursIn(item.ingredients).map(({ name }) => name);
  const shown = names.filter((name) => masked(name, item.labelText) === name);
  const wrong = wrongOnes(lookalikes(asking), ({ kind, labelText, ingredients }) => {
    const has = alikeFoodTo(`${labelText} ${withoutMeasures(ingredients)}`);
    return kind !== item.kind || !ingredients || shown.every(has);
  });
  if (shown.length < POURS.fewest || wrong.length === 0) return undefined;
  return {
    form: 'one',
    prompt: { code: 'description.whichItem', item },
    quote: masked(names.join(', '), item.labelText),
    options: optionsOf([itemReply(item)], wrong.map(itemReply), random),
  };
}

const otherPours = (asking: Asking) =>
  lookalikes(asking)
    .filter(({ kind }) => kind === asking.item.kind)
    .flatMap(({ ingredients }) => shuffled(poursIn(ingredients), asking.random));

function build(asking: Asking, pours: Pour[]): Question | undefined {
  const { item, random } = asking;
  const wrong = wrongOnes(
    otherPours(asking).map(({ name }) => name),
    mightFit(asking, 'ingredients'),
  );
  if (wrong.length === 0) return undefined;
  const right = wrongOnes(
    pours.map(({ name }) => name),
    () => false,
    POURS.most,
  );
  const options = optionsOf(right.map(textReply), wrong.map(textReply), random);
  return { form: 'all', prompt: { code: 'drink.build', item }, options };
}

/** "0.5 oz" and "1/2 oz" are one measure, so a wrong one is only ever another plain number. */
function amountOf(measure: string) {
  const [, number, unit = ''] = /^(\d*\.?\d+)\s*(\p{L}.*)$/u.exec(measure) ?? [];
  return number ? { number: Number(number), unit: nameKey(unit) } : undefined;
}

function withMeasures(asking: Asking, pours: Pour[]): Question | undefined {
  const { item, random } = asking;
  const measures = [...pours, ...otherPours(asking)].map(({ measure }) => measure);
  const wrong = shuffled(pours, random).flatMap(({ measure, name }) => {
    const own = amountOf(measure);
    const near = measures.filter((other) => {
      const { number = 0, unit } = amountOf(other) ?? {};
      return (
        own &&
        unit === own.unit &&
        number !== own.number &&
        Math.abs(Math.log2(number / own.number)) <= 1
      );
    });
    const other = oneOf(near, random);
    return other ? lineOf({ measure: other, name }) : [];
  });
  const right = pours.map(lineOf);
  const decoys = wrongOnes(wrong, (line) => right.includes(line), WRONG_MEASURES);
  if (decoys.length === 0) return undefined;
  const options = optionsOf(right.map(textReply), decoys.map(textReply), random);
  return { form: 'all', prompt: { code: 'drink.measures', item }, options };
}
