import '../../src/trainer/locales/english.ts';
import { expect, test } from 'vitest';
import { changesIn, sidesOf } from '../../src/trainer/api/log-entry.ts';
import { changeWords } from '../../src/trainer/words/manager/changes.ts';
import { dish } from '../support/company.ts';
import { component, planFor, stored } from './kitchens.ts';

const aioli = component({ name: 'Aïoli', allergens: { eggs: 'contains', soy: 'free' } });
const fryer = component({ name: 'Fryer', kind: 'equipment' });
const own = { eggs: 'free', soy: 'free' };
const fries = dish({ name: 'Fries', price: 6, parts: [aioli.id], allergens: own });
const ours = stored({ items: [fries], components: [aioli, fryer] });
const inWords = (changes) =>
  changes.map(changeWords).map((words) => Object.values(words).join('|'));

test('a sheet that only repeats what the parts give changes nothing, and leaves the parts', async () => {
  expect((await planFor('Dish,Allergens,Vegan\nFries,eggs,no', ours)).plan.unchanged).toBe(1);
  const { plan } = await planFor('Dish,Allergens\nFries,"eggs, mustard"', ours);
  expect(plan.changed[0].item).toMatchObject({
    parts: [aioli.id],
    allergens: { ...own, mustard: 'contains' },
  });
});

test('parts match by name, and a name that matches nothing is a new component', async () => {
  const { plan, kitchen } = await planFor(
    'Dish,Price,Components\nFries,6,"aioli, FRYER (optional), Salt mix (can be left off)"',
    ours,
  );
  expect(kitchen.added).toMatchObject([{ name: 'Salt mix', allergens: {}, version: 0 }]);
  expect(inWords(plan.changed[0].changes)).toEqual([
    'Components|Aïoli|Aïoli, Fryer, Salt mix (can be left off)',
  ]);
});

test.each(['Fryer', 'Aioli (can be left off)'])(
  'with %j for its parts, a dish keeps only the promises that the aioli kept too',
  async (parts) => {
    const { plan } = await planFor(`Dish,Price,Components\nFries,6,${parts}`, ours);
    expect([plan.changed[0].item.allergens, plan.withdrawnFrom]).toEqual([{ soy: 'free' }, 1]);
  },
);

test('a component’s row follows the rule for a dish', async () => {
  const file = 'Name,Kind of item,Ingredients,Fish,Milk\nAïoli,component,"egg, oil",removable,no';
  const [{ after, rewording }] = (await planFor(file, ours)).kitchen.changed;
  expect(after.allergens).toEqual({ eggs: 'contains', fish: 'contains' });
  const { kitchen } = await planFor(file, ours, { wordingOnly: new Set([rewording]) });
  expect(kitchen.changed[0].after.allergens.soy).toBe('free');
});

test.each([
  ['A>B B>C C>B', { code: 'circle', names: ['B', 'C', 'B'] }],
  ['A>B B>C C>D D>E E>F', { code: 'too_deep', names: ['A', 'B', 'C', 'D', 'E', 'F'] }],
  ['A>B B>C C>D D>E E>Fryer', undefined],
])('the nesting %s has the fault %j', async (holdings, fault) => {
  const rows = holdings.split(' ').map((one) => one.replace('>', ',component,'));
  const { kitchen } = await planFor(['Name,Kind of item,Components', ...rows].join('\n'), ours);
  expect(kitchen.fault).toEqual(fault);
});

test('a name that no component can have refuses its row alone', async () => {
  const { plan, kitchen } = await planFor(`Dish,Components\nPie,${'x'.repeat(121)}\nTart,Crust`);
  expect(plan.refused).toEqual([
    { text: 'Pie', faults: { parts: { code: 'too_long', most: 120 } } },
  ]);
  expect(kitchen.added.map(({ name }) => name)).toEqual(['Crust']);
});

test.each([
  [{ parts: [[aioli.id, 'gone'], []] }, ['Components|Aïoli, a deleted component|none']],
  [{ optional_parts: [[], [aioli.id]] }, ['Components|Aïoli|Aïoli (can be left off)']],
  [{ diets: [{}, { vegan: 'free' }] }, ['Vegan|Ask the kitchen|Suits']],
  [{ own_diets: [{}, { 'own:garlic': 'free' }] }, ['Garlic|Ask the kitchen|Free']],
  [{ own_allergens: [null, { milk: 'free' }] }, []],
  [
    { allergens: [{}, { soy: 'contains' }], own_allergens: [{ soy: 'free' }, { soy: 'contains' }] },
    ['Soy|Ask the kitchen|Contains'],
  ],
])('the log tells %j as %j', (changes, words) => {
  expect(inWords(changesIn({ context: { changes } }, [aioli]))).toEqual(words);
});

test('a log entry says nothing of a field that it does not name', () => {
  expect(sidesOf({ context: { changes: { price: [6, 7] } } })).toEqual([
    { price: 6 },
    { price: 7 },
  ]);
});
