import { allWithin } from '../../menu/component.ts';
import { exactly, nameKey } from '../../menu/fold.ts';
import { allergenWarnings } from '../../menu/ingredient-hints.ts';
import { ingredientsIn } from '../../menu/ingredient-list.ts';
import { blankItem } from '../../menu/item.ts';
import { oneOf, shuffled } from '../../random.ts';
import { hiddenValues } from '../course.ts';
import { overlapWith } from '../overlap.ts';
import type { TaughtItem } from '../taught-item.ts';
import { textOf, tidy, valuesOf } from '../topics.ts';
import {
  implies,
  isUnlistedBlend,
  mayNest,
  otherNamesOf,
  otherNamesOfRegion,
} from '../wine-names.ts';
import { ALIKE_DETAILS } from './alike-details.ts';
import { alikeFoodTo } from './alike-foods.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import type { PlainPromptCode } from './prompt.ts';
import { textReply, type Asking, type Expected, type Question } from './question.ts';
import { areRelated, exactOtherNamesOf, placesStated } from './real-names.ts';

/** The forms that a topic can be asked in, each with its prompt. */
interface Forms {
  one: PlainPromptCode;
  all?: PlainPromptCode;
  type?: PlainPromptCode;
  say: PlainPromptCode;
}

const FORMS = {
  ingredients: { one: 'ingredients.one', all: 'ingredients.all', say: 'ingredients.say' },
  grapes: { one: 'grapes.one', all: 'grapes.all', type: 'grapes.type', say: 'grapes.say' },
  region: { one: 'region', type: 'region', say: 'region' },
  country: { one: 'country', type: 'country', say: 'country' },
  glassware: { one: 'glassware', say: 'glassware' },
  garnish: { one: 'garnish', say: 'garnish' },
  method: { one: 'method', say: 'method' },
  producer: { one: 'producer', type: 'producer', say: 'producer' },
  vintage: { one: 'vintage', type: 'vintage', say: 'vintage' },
  style: { one: 'style', say: 'style' },
  section: { one: 'section', say: 'section' },
  pairings: { one: 'pairings', say: 'pairings' },
} satisfies Record<string, Forms>;

/** Any dish may have these, whatever the menu lists. */
const STAPLES = exactly(
  '(?:sea |kosher )?salt|(?:black )?pepper|sugar|water|(?:olive |vegetable )?oil|vinegar|garlic|onions?|herbs|spices',
);

const MOST_RIGHT_OPTIONS = 4;
const LONGEST_OPTION = 80;
const MOST_TYPED_WORDS = 4;

type Detail = keyof typeof FORMS;

const entriesOf = (item: TaughtItem, topic: Detail) =>
  topic === 'ingredients' ? tidy(ingredientsIn(item.ingredients)) : valuesOf(item, topic);

const aliasesOf = (item: TaughtItem, topic: Detail) =>
  topic === 'grapes' || topic === 'pairings' ? valuesOf(item, topic).flatMap(otherNamesOf) : [];

/** A question whose answers are an item's own values, and whose wrong options are other items'. */
export function detailQuestion(asking: Asking, topic: Detail): Question {
  const { item, level, random } = asking;
  const forms: Forms = FORMS[topic];
  const answer = textOf(item, topic);
  const said: Question = { form: 'say', prompt: { code: forms.say, item }, answer };
  if (asking.isSpoken) return said;

  const isShort = (value: string) => value.length <= LONGEST_OPTION;
  const right = wrongOnes(
    shuffled(hiddenValues(item, topic, entriesOf(item, topic)), random),
    (value) => !isShort(value),
    MOST_RIGHT_OPTIONS,
  );
  const others = lookalikes(asking)
    .flatMap((other) => shuffled(entriesOf(other, topic), random))
    .filter(isShort);
  const wrong = wrongOnes(others, mightFit(asking, topic)).map(textReply);

  const accepted = spellings(item, topic);
  const isTypable =
    !(topic === 'grapes' && isUnlistedBlend(item.grapes)) &&
    accepted.some((answer) => answer.split(' ').length <= MOST_TYPED_WORDS) &&
    ![...accepted, ...aliasesOf(item, topic)].some(overlapWith(item.labelText));
  const canChoose = right.length > 0 && wrong.length > 0;
  const hasOptionsForLevel =
    canChoose && (level === 0 || (level === 1 && forms.all && right.length > 1));

  if (forms.type && isTypable && !hasOptionsForLevel) {
    const rivals = others.filter(
      (other) => !accepted.some((answer) => nameKey(answer) === nameKey(other)),
    );
    const isPlace = topic === 'region' || topic === 'country';
    // A producer may be named for a place that this wine is not from.
    const name = item.name.replace(item.producer, '');
    const expected: Expected = {
      is: 'words',
      accepted: [...accepted, ...(topic === 'region' ? placesStated(name, item.region) : [])],
      rivals,
      ...(isPlace && { alsoTrue: tidy([item.region, item.country]) }),
    };
    return { form: 'type', prompt: { code: forms.type, item }, expected };
  }
  if (!canChoose || (level >= 2 && random() < 0.5)) return said;
  if (level > 0 && forms.all && right.length > 1) {
    const options = optionsOf(right.map(textReply), wrong, random);
    return { form: 'all', prompt: { code: forms.all, item }, options };
  }
  const options = optionsOf([textReply(oneOf(right, random) ?? '')], wrong, random);
  return { form: 'one', prompt: { code: forms.one, item }, options };
}

/** All that counts as right when it is typed. */
function spellings(item: TaughtItem, topic: Detail): string[] {
  const values = valuesOf(item, topic);
  if (topic === 'grapes') return values.flatMap((grape) => [grape, ...exactOtherNamesOf(grape)]);
  if (topic === 'vintage' && item.vintage === 'NV')
    return ['NV', 'non-vintage', 'sin añada', 'sin cosecha'];
  if (topic === 'country') return [item.country, ...otherNamesOfRegion(item.country)];
  const parts = topic === 'region' ? item.region.split(',').filter(nameKey) : [];
  // Of "Napa Valley, California", California alone is not the answer.
  const regions = parts.filter(
    (part) =>
      !parts.some(
        (other) =>
          nameKey(other) !== nameKey(part) && implies(other, part) && !implies(part, other),
      ),
  );
  return [...values, ...regions, ...regions.flatMap(otherNamesOfRegion)];
}

/** Whether another item's value could be true of this one too. When in doubt, it could. */
export function mightFit({ item, menu }: Asking, topic: Detail): (value: string) => boolean {
  const own = textOf(item, topic);
  const partners =
    topic === 'pairings'
      ? menu.filter(({ pairings }) => pairings.some(overlapWith(item.name)))
      : [];
  const isFood = topic === 'ingredients' || topic === 'garnish';
  const parts = isFood ? allWithin(item.held ?? []) : [];
  // "California roll topped with tuna" has all that is in a California Roll.
  const words = ` ${nameKey(`${item.description} ${item.ingredients}`)} `;
  const builtOn = isFood ? menu.filter(({ name }) => words.includes(` ${nameKey(name)} `)) : [];
  const said = [
    item.labelText,
    item.description,
    item.tableLine,
    own,
    ...(isFood ? [item.ingredients, item.garnish] : []),
    ...[...parts, ...builtOn].flatMap(({ name, ingredients }) => [name, ingredients]),
    ...aliasesOf(item, topic),
    ...partners.map(({ name }) => name),
  ];
  const isSaid = overlapWith(said.join(' '));
  const isNamed = (value: string) =>
    isSaid(value) || valuesOf(item, topic).some((one) => areRelated(value, one));
  if (topic === 'grapes')
    return (grape) => isUnlistedBlend(item.grapes) || isUnlistedBlend(grape) || isNamed(grape);
  if (topic === 'region' || topic === 'country')
    return (place) => isNamed(place) || mayNest(place, own);
  if (topic === 'producer' || topic === 'vintage') return isSaid;
  if (topic === 'pairings') {
    const isAlike = alikeFoodTo(own);
    return (pairing) => isNamed(pairing) || isAlike(pairing);
  }
  if (!isFood) {
    const isAlike = ALIKE_DETAILS[topic](own);
    return (value) => isSaid(value) || isAlike(value);
  }

  // To call shrimp wrong would teach that there is none, which only a confirmation can say.
  const suggestsAllergen = (ingredients: string) =>
    allergenWarnings({ ...blankItem('', 'dish'), ingredients }).some(
      ({ allergen }) => item.allergens[allergen] !== 'free',
    );
  const isAlike = alikeFoodTo(said.join(' '));
  const isStaple = (value: string) =>
    topic === 'ingredients' && item.kind === 'dish' && STAPLES.test(nameKey(value));
  return (value) => isStaple(value) || isSaid(value) || suggestsAllergen(value) || isAlike(value);
}
