import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRACKS } from '../../src/domain/team/job.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { stagedFacts } from '../../src/domain/training/stages.ts';
import { bigRestaurant } from '../support/big-restaurant.ts';
import { dish } from '../support/company.ts';
import { FIRST_DAY } from '../support/study.ts';
import { anyKitchen, kitchenTraining } from '../support/taught-kitchen.ts';

const staged = (menu, track = 'server', settings = {}) =>
  stagedFacts(courseOf(menu, FIRST_DAY), track, settings).filter(({ isRedundant }) => !isRedundant);

const countsIn = (facts, stage) =>
  Object.fromEntries(
    [
      ...Map.groupBy(
        facts.filter((fact) => fact.stage === stage),
        ({ kind, topic }) => (topic === 'allergens' ? topic : `${kind} ${topic}`),
      ),
    ].map(([key, { length }]) => [key, length]),
  );

const stagesOf = (facts, name) =>
  Object.fromEntries(
    facts
      .filter(({ item, entry }) => item.name === name && !entry)
      .map(({ topic, stage }) => [topic, stage]),
  );

test.each([
  ['server', { 'dish description': 45, 'wine description': 12, 'drink ingredients': 12 }],
  [
    'bartender',
    {
      'wine description': 12,
      'drink ingredients': 12,
      'drink glassware': 12,
      'drink garnish': 12,
      'drink method': 12,
    },
  ],
  ['runner', { 'dish description': 45 }],
])('the first stage of a %s is every allergen, and what the job needs', (track, needs) => {
  expect(countsIn(staged(bigRestaurant, track), 1)).toEqual({ allergens: 48, ...needs });
});

test('the main bottles follow, the cheapest of each grape first, and figures come last', () => {
  const facts = staged(bigRestaurant);
  expect(stagesOf(facts, 'Wine 12')).toEqual({ description: 2, grapes: 2, vintage: 3, price: 3 });
  expect(stagesOf(facts, 'Wine 24')).toEqual({ description: 3, grapes: 3, vintage: 3, price: 3 });
  expect(countsIn(facts, 2)).toMatchObject({ 'wine description': 12, 'wine reference': 6 });
});

test('in any kitchen, whatever is moved, each job has every fact once and its allergens first', async () => {
  const key = fc.constantFrom('topic allergens', 'topic ingredients', 'section dishes', 'item Pie');
  const moved = fc.dictionary(key, fc.constantFrom(1, 2, 3, 9));
  await fc.assert(
    fc.property(anyKitchen, fc.constantFrom(...TRACKS), moved, (things, track, chosen) => {
      const course = kitchenTraining(things);
      const moves = Object.fromEntries(
        Object.entries(chosen).map(([name, stage]) => [`${track} ${name}`, stage]),
      );
      const facts = stagedFacts(course, track, { moves }).filter(({ entry }) => !entry);
      const identities = (some) => some.map(({ key, version }) => `${key} ${version}`).sort();
      expect(identities(facts)).toEqual(identities(course.facts));
      for (const { stage, isAllergen } of facts)
        expect(isAllergen ? [1] : [1, 2, 3]).toContain(stage);
    }),
    { numRuns: 50 },
  );
});

test('a manager moves a section, a topic or an item, for one job, and the item wins', () => {
  const moves = {
    'server section desserts': 2,
    'server item Dish 44': 1,
    'server item Wine 59': 1,
    'server topic price': 1,
  };
  const facts = staged(bigRestaurant, 'server', { moves });
  expect(stagesOf(facts, 'Dish 30')).toEqual({
    allergens: 1,
    description: 2,
    ingredients: 2,
    price: 2,
  });
  expect(stagesOf(facts, 'Dish 44')).toEqual({
    allergens: 1,
    description: 1,
    ingredients: 2,
    price: 1,
  });
  expect(stagesOf(facts, 'Wine 59')).toEqual({ description: 1, grapes: 2, vintage: 3, price: 1 });
  expect(countsIn(staged(bigRestaurant, 'runner', { moves }), 1)['dish description']).toBe(45);
});

test('no first stage is allergens alone, whatever the menu lacks', () => {
  const bottles = bigRestaurant.filter(({ kind, glassPrice }) => kind === 'wine' && !glassPrice);
  const food = bigRestaurant.filter(({ kind }) => kind === 'dish');
  expect(countsIn(staged(bottles), 1)['wine description']).toBe(12);
  expect(countsIn(staged(bottles, 'runner'), 1)['wine description']).toBe(12);
  expect(countsIn(staged(food, 'bartender'), 1)['dish description']).toBe(45);
  expect(countsIn(staged([dish({ name: 'Soup', price: 5 })]), 1)['dish price']).toBe(1);
});

test('a wine with only a name and a grape is taught by its grape, once, and no glass is left out', () => {
  const wines = ['Hill Nebbiolo', 'Dale Nebbiolo'].map((name) =>
    dish({ kind: 'wine', name, grapes: 'Nebbiolo', glassPrice: 12 }),
  );
  const first = (facts) => facts.filter(({ stage, isAllergen }) => stage === 1 && !isAllergen);
  expect(first(staged(wines)).map(({ key }) => key)).toEqual([
    'grape-nebbiolo:reference',
    `${wines[1].id}:price`,
  ]);
  expect(staged(wines, 'server', { skippedTopics: ['reference'] }).some(({ entry }) => entry)).toBe(
    false,
  );
});

test('a section’s rule is taught on an item of the first stage, and "ask your server" is not taught', () => {
  const facts = staged([
    dish({ kind: 'wine', name: 'Cellar', section: 'Red', bottlePrice: 90 }),
    dish({
      kind: 'wine',
      name: 'Pour',
      section: 'Red',
      glassPrice: 9,
      description: 'Soft and plummy',
    }),
    dish({ name: 'Sorbet', description: 'Ask your server', ingredients: 'fruit, sugar' }),
  ]);
  expect(facts.filter(({ isShared }) => isShared).map(({ item }) => item.name)).toEqual([
    'Pour',
    'Sorbet',
  ]);
  expect(stagesOf(facts, 'Sorbet')).toEqual({ allergens: 1, ingredients: 1 });
});
