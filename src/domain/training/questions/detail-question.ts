import { anyOf, fold, nameKey } from '../../menu/fold.ts';
import { allergenWarnings } from '../../menu/ingredient-hints.ts';
import { blankItem } from '../../menu/item.ts';
import { oneOf, shuffled } from '../../random.ts';
import { hiddenValues } from '../course.ts';
import { overlapWith } from '../overlap.ts';
import type { TaughtItem } from '../taught-item.ts';
import { textOf, valuesOf } from '../topics.ts';
import { lookalikes, optionsOf, wrongOnes, type Asking, type Question } from './question.ts';
import { isUnlistedBlend, mayNest, otherNamesOf, otherNamesOfPlace } from '../wine-names.ts';

interface Prompts {
  one: string;
  all?: string;
  type?: string;
  say: string;
}

// "Listed", since a kitchen uses more than its menu names.
const PROMPTS = {
  ingredients: (name: string): Prompts => ({
    one: `Which of these is listed in ${name}?`,
    all: `Which of these are listed in ${name}?`,
    say: `What is in ${name}?`,
  }),
  grapes: (name: string): Prompts => ({
    one: `Which of these is listed as a grape of ${name}?`,
    all: `Which of these are listed as grapes of ${name}?`,
    type: `Name a grape of ${name}.`,
    say: `What is ${name} made from?`,
  }),
  region: (name: string) => same(`Where does the list say that ${name} is from?`),
  producer: (name: string) => same(`Who makes ${name}?`),
  vintage: (name: string) => same(`Which vintage of ${name} is on the list?`),
  style: (name: string): Prompts => ({
    ...same(`How is the style of ${name} listed?`),
    type: undefined,
  }),
  section: (name: string): Prompts => ({
    ...same(`Where on the menu is ${name}?`),
    type: undefined,
  }),
  pairings: (name: string): Prompts => ({
    ...same(`What do we suggest with ${name}?`),
    type: undefined,
  }),
};

const same = (prompt: string): Prompts => ({ one: prompt, type: prompt, say: prompt });

/** Other names for one food, and foods that are a kind of another. */
const ALIKE_FOODS = [
  'cilantro|coriander',
  'zucchini|courgettes?',
  'eggplant|aubergines?',
  'chickpeas?|garbanzos?',
  'scallions?|(?:spring |green )?onions?|shallots?',
  'lettuce|romaine|iceberg|greens|leaves|arugula|rocket|frisee',
  'chil(?:i|e|li)e?s?|peppers?|jalapenos?|capsicum',
  'mushrooms?|porcini|shiitake|cremini|chanterelles?',
  'beef|steak|brisket|meat',
  'pork|bacon|ham|pancetta|prosciutto|guanciale|meat',
  'herbs?|basil|parsley|thyme|rosemary|tarragon|mint|dill|chives',
  'citrus|lemons?|limes?|oranges?',
  'potato(?:es)?|fries|frites',
].map(anyOf);

const MOST_RIGHT_OPTIONS = 4;
const LONGEST_OPTION = 80;
const MOST_TYPED_WORDS = 4;

export type Detail = keyof typeof PROMPTS;

/** A question whose answers are an item's own values, and whose wrong options are other items'. */
export function detailQuestion(asking: Asking, topic: Detail): Question {
  const { item, level, random } = asking;
  const prompts = PROMPTS[topic](item.label);
  const isShort = (value: string) => value.length <= LONGEST_OPTION;
  const right = wrongOnes(
    shuffled(hiddenValues(item, topic), random),
    (value) => !isShort(value),
    MOST_RIGHT_OPTIONS,
  );
  const others = lookalikes(asking)
    .flatMap((other) => shuffled(valuesOf(other, topic), random))
    .filter(isShort);
  const wrong = wrongOnes(others, mightFit(asking, topic));

  const accepted = spellings(item, topic);
  const isTypable =
    !(topic === 'grapes' && isUnlistedBlend(item.grapes)) &&
    accepted.some((answer) => answer.split(' ').length <= MOST_TYPED_WORDS) &&
    !accepted.some(overlapWith(item.label));
  const canChoose = right.length > 0 && wrong.length > 0;
  const hasOptionsForLevel =
    canChoose && (level === 0 || (level === 1 && prompts.all && right.length > 1));

  if (prompts.type && isTypable && !hasOptionsForLevel) {
    const rivals = others.filter(
      (other) => !accepted.some((answer) => nameKey(answer) === nameKey(other)),
    );
    return { form: 'type', prompt: prompts.type, accepted, rivals };
  }
  if (!canChoose || (level >= 2 && random() < 0.5))
    return { form: 'say', prompt: prompts.say, answer: textOf(item, topic) };
  if (level > 0 && prompts.all && right.length > 1)
    return { form: 'all', prompt: prompts.all, options: optionsOf(right, wrong, random) };
  return {
    form: 'one',
    prompt: prompts.one,
    options: optionsOf([oneOf(right, random) ?? ''], wrong, random),
  };
}

/** All that counts as right when it is typed. */
function spellings(item: TaughtItem, topic: Detail): string[] {
  const values = valuesOf(item, topic);
  if (topic === 'grapes') return values.flatMap((grape) => [grape, ...otherNamesOf(grape)]);
  if (topic === 'vintage' && item.vintage === 'NV') return ['NV', 'non-vintage'];
  const places = topic === 'region' ? item.region.split(',').filter(nameKey) : [];
  return [...values, ...places, ...places.flatMap(otherNamesOfPlace)];
}

/** Whether another item's value could be true of this one too. When in doubt, it could. */
function mightFit({ item, menu }: Asking, topic: Detail): (value: string) => boolean {
  const own = valuesOf(item, topic);
  const aliases = topic === 'grapes' ? own.flatMap(otherNamesOf) : [];
  const partners =
    topic === 'pairings'
      ? menu.filter(({ pairings }) => pairings.some(overlapWith(item.name)))
      : [];
  const said = [
    item.label,
    item.description,
    item.tableLine,
    textOf(item, topic),
    ...aliases,
    ...partners.map(({ name }) => name),
  ];
  const isSaid = overlapWith(said.join(' '));
  if (topic === 'grapes')
    return (grape) => isUnlistedBlend(item.grapes) || isUnlistedBlend(grape) || isSaid(grape);
  if (topic === 'region') return (region) => isSaid(region) || mayNest(region, item.region);
  if (topic !== 'ingredients') return isSaid;

  // To call shrimp wrong would teach that there is none, which only a confirmation can say.
  const suggestsAllergen = (ingredients: string) =>
    allergenWarnings({ ...blankItem('', 'dish'), ingredients }).some(
      ({ allergen }) => item.allergens[allergen] !== 'free',
    );
  const isAlike = (value: string) =>
    ALIKE_FOODS.some((foods) => foods.test(fold(value)) && foods.test(fold(said.join(' '))));
  return (value) => isSaid(value) || suggestsAllergen(value) || isAlike(value);
}
