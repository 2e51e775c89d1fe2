import { expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random.ts';
import { asLastPriced } from '../../src/domain/training/former-price.ts';
import { poursIn } from '../../src/domain/training/pours.ts';
import { wrongChoices } from '../../src/domain/training/questions/missed-allergens.ts';
import {
  allergensToAskAgain,
  questionFor,
} from '../../src/domain/training/questions/question-for.ts';
import { isRightTyped } from '../../src/domain/training/questions/typed-answer.ts';
import { checkQuestions, preShiftQuestions } from '../../src/domain/training/spoken-questions.ts';
import { promptText } from '../../src/trainer/words/prompts.ts';
import { answerText } from '../../src/trainer/words/replies.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { bigRestaurant } from '../support/big-restaurant.ts';
import { dish } from '../support/company.ts';
import { questionInEnglish } from '../support/questions.ts';
import {
  answerTo,
  dayNumber,
  FIRST_DAY,
  progressFrom,
  stateOf,
  trainingOf,
} from '../support/study.ts';

const SEEDS = Array.from({ length: 40 }, (_, index) => index);
const named = (items) => items.map((item) => dish({ ...item, id: item.name }));

/** Many draws of one fact's question, at every level unless one is given. */
function draws(menu, key, how = {}, ask = questionInEnglish) {
  const { factsFor, items } = trainingOf(menu, FIRST_DAY);
  const fact = factsFor('server').find((one) => one.key === key);
  return SEEDS.map((seed) =>
    ask(fact, items, { level: seed % 3, random: seededRandom(seed), ...how }),
  );
}

const optionsOf = (questions, isRight) =>
  new Set(
    questions.flatMap(({ options }) =>
      options.flatMap((one) => (one.isRight === isRight ? one.text : [])),
    ),
  );
const asking = (questions, words) => questions.filter(({ prompt }) => prompt.includes(words));

const pasta = named([
  {
    name: 'Pasta',
    allergens: { milk: 'contains', eggs: 'contains', soy: 'contains', sesame: 'may_contain' },
  },
]);

test('the allergen that was missed is the one asked again, in whichever form it was missed', () => {
  for (const question of draws(pasta, 'Pasta:allergens', {}, questionFor)) {
    for (const wrong of [
      undefined,
      ...(question.options ?? []).filter(({ isRight }) => !isRight),
    ]) {
      const missed = wrongChoices(question, wrong ? [wrong] : []);
      const [{ prompt, required }] = draws(pasta, 'Pasta:allergens', { missed }, questionFor);
      const asked = required ?? prompt.allergens ?? [prompt.allergen];
      const marked = missed.filter((one) => one in pasta[0].allergens);
      expect(missed).toEqual(expect.arrayContaining(asked));
      expect(asked).toEqual(expect.arrayContaining(marked));
    }
  }
});

test('a miss is asked again that day and the next, until a day begins with a right answer', () => {
  const training = trainingOf(pasta, FIRST_DAY);
  const [fact] = training.facts;
  const log = [];
  const after = (outcome, day, missed) => {
    log.push({ ...answerTo(fact, outcome, dayNumber(day), log.length), missed });
    return [day, day + 1].map((one) =>
      allergensToAskAgain(stateOf(trainingOf(pasta, dayNumber(one)), log), fact).join(),
    );
  };
  expect([after('wrong', 1, 'soy'), after('right', 1), after('right', 2)]).toEqual([
    ['soy', 'soy'],
    ['', 'soy'],
    ['', ''],
  ]);
});

test('the day that could make an allergen fact known asks for all of it, whatever was last missed', () => {
  const training = trainingOf(pasta, dayNumber(2));
  const [fact] = training.facts;
  const log = ['shown', 'right', 'wrong'].map((outcome, at) => ({
    ...answerTo(fact, outcome, FIRST_DAY, at),
    missed: 'soy',
  }));
  expect(allergensToAskAgain(stateOf(training, log), fact)).toEqual([]);
});

test('of a region with its state, the state alone is not the answer', () => {
  const menu = named([{ kind: 'wine', name: 'Estate Red', region: 'Napa Valley, California' }]);
  const [{ expected }] = draws(menu, 'Estate Red:region', { level: 1 });
  expect(
    ['Napa', 'Napa, California', 'California'].map((typed) => isRightTyped(expected, typed)),
  ).toEqual([true, true, false]);
});

test('at a table of two, only the guest who was told wrongly counts as missed', () => {
  const [table] = draws(pasta, 'Pasta:allergens', { missed: ['milk', 'soy'] }, questionFor);
  const mistakes = table.options.map((option) => wrongChoices(table, [option]).join());
  expect(mistakes.sort()).toEqual(['', 'milk', 'milk,soy', 'soy']);
});

test('a section’s rule is asked of the drink that needs it, and to say that it has eggs is never wrong', () => {
  const drinks = named([
    { kind: 'drink', name: 'Highball', ingredients: 'gin, tonic' },
    { kind: 'drink', name: 'Sour', ingredients: 'gin, lemon, egg white' },
  ]);
  const { key } = trainingOf(drinks, FIRST_DAY).facts.find(({ isShared }) => isShared);
  const questions = draws(drinks, key);
  expect(asking(questions, 'allergic to eggs asks for Sour')).toHaveLength(SEEDS.length);
  expect(optionsOf(questions, false)).toEqual(new Set(['It is confirmed free of eggs.']));
});

test('a dish is named from its photo, with words for whoever cannot see it, and never aloud', () => {
  const menu = named([
    { name: 'Fried Squid', description: 'Lemon, aioli', photo: 'squid.jpg' },
    { name: 'Beets', description: 'Goat cheese, pistachio' },
  ]);
  const photos = (key, how) =>
    draws(menu, key, how, questionFor).filter(({ prompt }) => prompt.code === 'description.photo');
  expect(photos('Fried Squid:description')[0].quote).toBe('Lemon, aioli');
  expect(photos('Fried Squid:description', { isSpoken: true })).toEqual([]);
  expect(photos('Beets:description')).toEqual([]);
});

test('a description that is mostly the name is never quoted', () => {
  const menu = named([
    {
      name: 'Grilled Chicken Caesar Salad',
      description: 'Grilled chicken, caesar salad, fresh lemon wedge',
    },
    { name: 'Beets', description: 'Goat cheese, pistachio' },
  ]);
  const questions = draws(menu, 'Grilled Chicken Caesar Salad:description');
  expect(questions.filter(({ quote }) => quote)).toEqual([]);
});

test('a drink that half of the clue fits is no wrong option, nor is what a dish is built on', () => {
  const menu = named([
    { name: 'Latte', description: 'Espresso with steamed milk' },
    { name: 'Cortado', description: 'Espresso cut with warm milk' },
    { name: 'California Roll', description: 'Crab, avocado', ingredients: 'rice, nori' },
    { name: 'Rainbow Roll', description: 'California roll under tuna', ingredients: 'tuna, mango' },
    { name: 'Slaw', ingredients: 'cabbage, carrot' },
  ]);
  const wrong = (key, words) =>
    optionsOf(
      asking(draws(menu, key), words).filter(({ options }) => options),
      false,
    );
  expect(wrong('Latte:description', 'Which dish')).toEqual(
    new Set(['California Roll', 'Rainbow Roll', 'Slaw']),
  );
  expect(wrong('Rainbow Roll:ingredients', 'listed')).toEqual(new Set(['cabbage', 'carrot']));
});

const wine = (name, section, grapes, glassPrice = 12) => ({
  kind: 'wine',
  name,
  section,
  grapes,
  glassPrice,
  description: `Tastes of ${name.length} summer orchards`,
});
const list = named([
  wine('Sancerre', 'White', 'Sauvignon Blanc', null),
  wine('Bay Fumé', 'White', 'Sauvignon Blanc'),
  wine('Coastal Albariño', 'White', 'Albariño'),
  wine('Hill Malbec', 'Red', 'Malbec'),
  wine('Old Vine Syrah', 'Red', 'Syrah'),
  { name: 'Oysters', ingredients: 'oysters, shallot' },
]);

test('for a sold-out Sancerre the same grape is right, and another crisp white is never wrong', () => {
  const questions = asking(
    draws(list, 'Bay Fumé:description'),
    'They like Sancerre, and it’s sold out',
  );
  expect(optionsOf(questions, true)).toEqual(new Set(['Bay Fumé']));
  expect(optionsOf(questions, false)).toEqual(new Set(['Hill Malbec', 'Old Vine Syrah']));
});

test('a wine is suggested with a dish from general knowledge, unless the manager has paired either', () => {
  const suggestions = (menu) => asking(draws(menu, 'Bay Fumé:description'), 'having Oysters');
  expect(optionsOf(suggestions(list), false)).toEqual(new Set(['Hill Malbec', 'Old Vine Syrah']));
  const paired = (name, pairings) =>
    list.map((item) => (item.name === name ? { ...item, pairings } : item));
  expect(suggestions(paired('Oysters', ['Hill Malbec']))).toEqual([]);
  expect(suggestions(paired('Hill Malbec', ['Oysters']))).toEqual([]);
});

test.each([
  ['2 oz gin', '2 oz', 'gin'],
  ['1 1/2 oz. rye whiskey', '1 1/2 oz.', 'rye whiskey'],
  ['¾oz lime', '¾oz', 'lime'],
  ['2 dashes of bitters', '2 dashes', 'bitters'],
  ['30ml Campari', '30ml', 'Campari'],
  ['7 Up', '', '7 Up'],
  ['3 olives', '', '3 olives'],
])('the pour %s is %j of %s', (line, measure, name) => {
  expect(poursIn(line)).toEqual([{ measure, name }]);
});

test('everyone builds a cocktail, and only a bartender to its measures', () => {
  const bar = named([
    { kind: 'drink', name: 'Gimlet', ingredients: '2 oz gin, 0.75 oz lime' },
    { kind: 'drink', name: 'Highball', ingredients: '1.5 oz tequila, 1 oz cucumber' },
  ]);
  const builds = (track) =>
    asking(draws(bar, 'Gimlet:ingredients', { track, level: 1 }), 'Build this cocktail');
  expect(optionsOf(builds('server'), true)).toEqual(new Set(['gin', 'lime']));
  expect(optionsOf(builds('bartender'), true)).toEqual(new Set(['2 oz gin', '0.75 oz lime']));
  expect(optionsOf(builds('bartender'), false)).toEqual(
    new Set(['1 oz gin', '1.5 oz gin', '1 oz lime', '1.5 oz lime']),
  );
});

test('a changed price is shown with the one that this person learned', () => {
  const prices = (price) => ({
    price,
    glassPrice: null,
    bottlePrice: null,
    sizes: [],
    additions: [],
  });
  const priceFact = (price, ...former) =>
    trainingOf(
      named([{ name: 'Soup', price, formerPrices: former.map(prices) }]),
      FIRST_DAY,
    ).facts.at(-1);
  const now = priceFact(10, 7, 8, 9);
  const progress = progressFrom([now], [answerTo(priceFact(8), 'right', FIRST_DAY)]);
  expect(asLastPriced(progress, now).price).toBe(8);
});

test('a check is five questions on five items of the stage, with allergens and the weak spots', () => {
  const training = trainingOf(bigRestaurant, FIRST_DAY);
  const weakSpots = [{ fact: 'Dish 7:allergens', missed: 'wheat' }, { fact: 'Dish 9:price' }];
  const facts = new Map(training.factsFor('server').map((fact) => [fact.key, fact]));
  for (const seed of SEEDS) {
    const questions = checkQuestions(
      training,
      { track: 'server', stage: 1, weakSpots },
      seededRandom(seed),
    );
    const asked = questions.map(({ key }) => facts.get(key));
    expect(new Set(asked.map(({ itemId }) => itemId)).size).toBe(5);
    expect(
      asked.map(({ stage, isAllergen, kind }) => `${stage} ${isAllergen || kind}`).sort(),
    ).toEqual(['1 dish', '1 drink', '1 true', '1 true', '1 wine']);
    expect(questions.find(({ wasMissed }) => wasMissed).question.prompt.allergen).toBe('wheat');
  }
});

test('no question that is read out needs options, a quote or a photo', () => {
  const training = trainingOf(sampleMenu, FIRST_DAY);
  for (const { key } of training.factsFor('server')) {
    const [{ question }] = preShiftQuestions(
      training,
      { changes: [], mostMissed: [{ fact: key }] },
      seededRandom(1),
    );
    expect(promptText(question.prompt), key).not.toMatch(/of these|is this|is it\?|closest|^Build/);
    expect(question.quote).toBeUndefined();
  }
});

test('at pre-shift a changed allergen comes first, and what may be in the dish is told apart', () => {
  const changes = [{ fact: 'Pasta:allergens', waiting: ['one'] }];
  const training = trainingOf([...bigRestaurant, ...pasta], FIRST_DAY);
  const mostMissed = [{ fact: 'Dish 1:price' }];
  const [{ question }] = preShiftQuestions(training, { changes, mostMissed }, seededRandom(1));
  expect(answerText(question)).toBe('Contains milk, eggs, soy. May contain sesame.');
});

test('a wine is not offered in place of another when one of the same grape is at hand, or it is sold out', () => {
  const offered = (key, how) => asking(draws(list, key, how), 'They like Sancerre');
  expect(offered('Coastal Albariño:description')).toEqual([]);
  expect(offered('Bay Fumé:description', { soldOut: new Set(['Bay Fumé']) })).toEqual([]);
});
