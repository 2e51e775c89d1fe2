import { expect, test } from 'vitest';
import { confirmable, reasonsToCheck } from '../../src/domain/menu/reasons-to-check.ts';
import { contradictions, withdrawnFrom } from '../../src/domain/menu/contradictions.ts';
import { nearItems, resemblingItems } from '../../src/domain/menu/near-names.ts';
import { planImport } from '../../src/menu-reader/plan/plan.ts';
import { menuCsv } from '../../src/lib/menu-csv.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { dish } from '../support/company.ts';

async function plan(text, menu, choices) {
  const { items, allergensWithColumn } = await readMenuFile(Buffer.from(text));
  const all = { isAllergenSheet: true, settlements: {}, renamed: {}, ...choices };
  return planImport(items, menu, all, allergensWithColumn);
}

const after = async (text, item = dish({ name: 'Salad' }), choices = {}) =>
  (await plan(text, [item], choices)).changed[0]?.item ?? item;

const offered = (item, despite) => confirmable(item, reasonsToCheck(item), despite);

test.each([
  ['Dish,Allergens\nSalad,nuts', { peanuts: 'twin' }],
  ['Dish,Allergens\nSalad,shellfish', { molluscs: 'twin' }],
  ['Dish,Allergens,Peanuts\nSalad,walnuts,no', {}],
  ['Dish,Allergens,Milk\nSalad,soy,?', { milk: 'unanswered' }],
  ['Dish,Allergens,Nut free\nSalad,soy,No', { tree_nuts: 'unanswered', peanuts: 'twin' }],
  ['Dish,Allergens\nSalad,Milk (dijon cream)', { mustard: 'suggested' }],
  ['Dish,Allergens\nSalad,milk', {}],
])('%j leaves %j in doubt, which no sweep then frees', async (file, doubts) => {
  const item = await after(file);
  expect(item.doubts).toEqual(doubts);
  expect(offered(item, 'no_column').filter((allergen) => doubts[allergen])).toEqual([]);
  expect(offered(item)).toContain('lupin');
});

test('a daily feature is in doubt for everything, through later files and an export', async () => {
  const item = await after('Dish,Fryer (egg),Milk\nSalad,Daily Feature,\nSoup,,X');
  expect(offered(item, 'no_column')).toEqual([]);
  expect(reasonsToCheck(item).get('lupin')).toEqual({ reason: 'unsure', words: 'Daily Feature' });
  expect((await after('Dish,Allergens,Milk\nSalad,,no', item)).doubts).toEqual(item.doubts);
  expect((await plan(menuCsv([item]), [item], { isAllergenSheet: false })).unchanged).toBe(1);
});

test('an allergen with no column is offered only when asked for, or once a sheet has one', async () => {
  const item = await after('Dish,Milk,Eggs,Shared fryer (fish)\nSalad,X,,');
  expect(offered(item)).toEqual(['eggs']);
  expect(offered(item, 'no_column')).toHaveLength(14);
  expect(offered(await after('Dish,Price\nSalad,9', item))).toEqual(['eggs']);
  expect(offered(await after('Dish,Eggs,Lupin\nSalad,,\nSoup,X,', item))).toEqual([
    'eggs',
    'lupin',
  ]);
});

test('a missing column withdraws nothing', async () => {
  const item = await after(
    'Dish,Milk\nSalad,X',
    dish({ name: 'Salad', allergens: { soy: 'free' } }),
  );
  expect(item.allergens).toEqual({ milk: 'contains', soy: 'free' });
});

const pudding = dish({ name: 'Rice Pudding', allergens: { milk: 'free', eggs: 'free' } });
const SIZES = 'Dish,Milk,Eggs\nRice Pudding (cup),X,\nRice Pudding (bowl),,may contain\nFlan,X,X';

test('a sheet’s unmatched row is never added by itself, and waits to be placed', async () => {
  const { added, changed, unmatched, undecided } = await plan(SIZES, [pudding]);
  expect([added, changed, undecided]).toEqual([[], [], 3]);
  const names = unmatched.map(({ name }) => name);
  expect([...nearItems(names, [pudding]).values()]).toEqual([[pudding], [pudding], []]);
});

test.each([
  ['aside', []],
  ['new', ['Flan']],
])('rows placed on one dish add up, and Flan may be %s', async (flan, addedNames) => {
  const rowMatches = new Map([
    ['Rice Pudding (cup)', { itemId: pudding.id }],
    ['Rice Pudding (bowl)', { itemId: pudding.id }],
    ['Flan', flan],
  ]);
  const { added, changed, undecided } = await plan(SIZES, [pudding], { rowMatches });
  expect(changed.map(({ item }) => [item.id, item.name, item.allergens])).toEqual([
    [pudding.id, 'Rice Pudding', { milk: 'contains', eggs: 'may_contain' }],
  ]);
  expect([added.map(({ name }) => name), undecided]).toEqual([addedNames, 0]);
});

test('a row placed on a dish that has since gone waits again', async () => {
  const rowMatches = new Map([['Flan', { itemId: 'deleted' }]]);
  expect((await plan('Dish,Milk\nFlan,X', [pudding], { rowMatches })).undecided).toBe(1);
});

test('a dish of the same name on another menu is pointed out, if the file contradicts it', async () => {
  const { items } = await readMenuFile(Buffer.from(SIZES));
  const flan = dish({ name: 'Flan', allergens: { soy: 'free' } });
  const found = contradictions(items, [pudding, flan]);
  expect(found).toEqual([{ item: pudding, allergens: ['milk', 'eggs'], by: 'Rice Pudding (cup)' }]);
  expect(withdrawnFrom(found[0])).toMatchObject({
    allergens: { milk: 'unknown', eggs: 'unknown' },
    doubts: { milk: 'namesake', eggs: 'namesake' },
  });
});

test.each([
  ['Dish,Milk\nSeasonal Sorbet GF,X', ['milk']],
  ['Dish,Milk\nSorbets - seasonal,X', ['milk']],
  ['Dish,Price,Gluten\nSeasonal Sorbet (cup),6,X', ['wheat']],
  ['Dish,Milk\nSeasonal Sorbet,varies', ['milk', 'wheat']],
  ['Dish,Milk\nSeasonal Tart,X', undefined],
  ['Dish,Milk,Eggs\nSeasonal Sorbet,no,X', undefined],
])('%j speaks against a sorbet’s free of %j', async (file, allergens) => {
  const sorbet = dish({ name: 'Seasonal Sorbet', allergens: { milk: 'free', wheat: 'free' } });
  const { items } = await readMenuFile(Buffer.from(file));
  expect(contradictions(items, [sorbet])[0]?.allergens).toEqual(allergens);
});

test.each([0, 500])('a shared word is a likeness, among %i more rows and dishes', (count) => {
  const more = (word) => Array.from({ length: count }, (_, index) => `${word} ${word}${index}`);
  const menu = [
    'Crispy Calamari',
    'Roasted Beets',
    'Pork Belly',
    'Soup of the Day',
    ...more('dish'),
  ];
  const names = ['fried calamari', 'roast beet', 'Pork Belly Bites', 'Catch of the Sea'];
  const found = resemblingItems(
    [...names, ...more('row')],
    menu.map((name) => dish({ name })),
  );
  expect(names.map((name) => found.get(name).map((item) => item.name))).toEqual([
    ['Crispy Calamari'],
    ['Roasted Beets'],
    ['Pork Belly'],
    [],
  ]);
});

test('a file makes a marked allergen removable only on the manager’s word', async () => {
  const menu = [dish({ name: 'Chicken', allergens: { milk: 'contains' } })];
  const file = 'Dish,Milk,Soy\nChicken,removable,removable';
  const { changed, softened } = await plan(file, menu);
  expect(softened).toEqual([{ name: 'Chicken', allergens: ['milk'] }]);
  expect(changed[0].item.allergens).toEqual({ milk: 'contains', soy: 'removable' });
  const accepted = await plan(file, menu, { acceptsRemovable: true });
  expect(accepted.changed[0].item.allergens).toEqual({ milk: 'removable', soy: 'removable' });
});

test('“only the wording changed” keeps that row’s promises, but not against its words', async () => {
  const rings = dish({ name: 'Rings', allergens: { milk: 'free', soy: 'free' } });
  const file = (description) => `Name,Price,Description\nRings,6,${description}`;
  const asMenu = { isAllergenSheet: false };
  async function ticked(description) {
    const [{ rewording }] = (await plan(file(description), [rings], asMenu)).changed;
    return { ...asMenu, wordingOnly: new Set([rewording]) };
  }
  const left = async (description, choices) =>
    (await after(file(description), rings, choices)).allergens;

  expect(await left('Golden', asMenu)).toEqual({});
  expect(await left('Golden', await ticked('Golden'))).toEqual(rings.allergens);
  expect(await left('Crisp', await ticked('Golden'))).toEqual({});
  expect(await left('Cheesy', await ticked('Cheesy'))).toEqual({ soy: 'free' });
});
