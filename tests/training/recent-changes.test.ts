import { expect, test } from 'vitest';
import { blankItem } from '../../src/domain/menu/item.ts';
import '../../src/trainer/locales/english.ts';
import { newsOf } from '../../src/trainer/screens/progress/recent-changes.ts';
import { equipment, recipe } from '../support/taught-kitchen.ts';

const TODAY = '2027-03-01';

const served = (id, details) => ({
  ...blankItem(id, 'dish'),
  name: 'Cheeseburger',
  createdAt: '2026-01-01T00:00:00Z',
  menuId: 'dinner',
  menuName: 'Dinner',
  ...details,
});
const changed = (item, changes) => ({ action: 'item.changed', context: { item, changes } });
const linesOf = (items, entries) =>
  newsOf(items, entries, Date.parse(TODAY), TODAY).map(({ name, text }) => `${name}. ${text}`);

test('what to leave out comes before a new name, and that before a price', () => {
  const items = [
    served('a', { name: 'Stew', price: 9 }),
    served('b', { name: 'Bisque' }),
    served('c', { name: 'Salad', leaveOut: 'Feta', allergens: { milk: 'removable' } }),
    served('d', { name: 'Tart', leaveOut: 'Cream', allergens: { milk: 'contains' } }),
    served('e', { name: 'Mac & Cheese', leaveOut: 'Crumbs.' }),
  ];
  expect(
    linesOf(items, [
      changed('a', { price: [8, 9] }),
      changed('b', { name: ['Chowder', 'Bisque'] }),
      changed('c', { leave_out: ['Croutons', 'Feta'] }),
      changed('d', { leave_out: ['', 'Cream'] }),
      changed('e', { name: ['MAC AND CHEESE', 'Mac & Cheese'], leave_out: ['crumbs', 'Crumbs.'] }),
    ]),
  ).toEqual([
    'Salad. What to leave out: Feta.',
    'Tart. What to leave out: ask the kitchen.',
    'Bisque. Was called Chowder.',
    'Stew. Price: 9 (was 8).',
  ]);
});

test('a manager’s own full stop is not doubled', () => {
  const salad = served('a', {
    name: 'Salad',
    leaveOut: 'Feta.',
    description: 'It is warm.',
    allergens: { milk: 'removable' },
  });
  expect(
    linesOf(
      [salad],
      [changed('a', { leave_out: ['', 'Feta.'], description: ['', 'It is warm.'] })],
    ),
  ).toEqual(['Salad. What to leave out: Feta. Description: It is warm.']);
});

test('news of one namesake is not taken for the other’s', () => {
  const kids = served('b', { menuId: 'kids', menuName: 'Kids', allergens: { sesame: 'contains' } });
  expect(
    linesOf(
      [served('a'), kids],
      [
        changed('b', { allergens: [{}, kids.allergens] }),
        { action: 'item.deleted', menuId: 'kids', context: { item: 'c', name: 'Cheeseburger' } },
      ],
    ),
  ).toEqual([
    'Cheeseburger (Kids). Now contains: sesame.',
    'Cheeseburger. Taken off Kids. Another of this name is still served.',
  ]);
});

test('a component’s change is told once, with its dishes, and so is the fryer’s', () => {
  const fish = { fish: 'contains' };
  const held = (one) => ({ ...one, isOptional: false, held: [] });
  const aioli = held(recipe('Aioli', { ingredients: 'yolk, anchovy', allergens: fish }));
  const fryer = held(equipment('Fryer', { allergens: { fish: 'may_contain' } }));
  const items = [
    served('a', { name: 'Steak', held: [aioli], allergens: fish, price: 30 }),
    served('b', { name: 'Fries', held: [aioli, fryer], allergens: fish }),
    served('c', { name: 'Wings', held: [fryer], allergens: fryer.allergens }),
  ];
  const changes = { ingredients: ['yolk', aioli.ingredients], allergens: [{}, fish] };
  const entries = [
    { action: 'component.changed', context: { component: 'Aioli', changes } },
    ...items.map(({ id, allergens }) => changed(id, { allergens: [{}, allergens] })),
  ].map((entry) => ({ ...entry, createdAt: `${TODAY}T09:00Z` }));
  const confirmed = changed('a', { allergens: [{}, { fish: 'free' }], own_allergens: [{}, {}] });
  expect(linesOf(items, [confirmed, ...entries, changed('a', { price: [28, 30] })])).toEqual([
    'Aioli. Now contains: fish. It is in Steak and Fries. Ingredients: yolk, anchovy.',
    'Fryer. Now may contain: fish. Used for Fries and Wings.',
    'Steak. Price: 30 (was 28).',
  ]);
});

test('a diet that a dish no longer suits is news', () => {
  const diets = [{ vegan: 'free', pork: 'free' }, { pork: 'free' }];
  expect(linesOf([served('a', { diets: diets[1] })], [changed('a', { diets })])).toEqual([
    'Cheeseburger. No longer confirmed: vegan.',
  ]);
});

test('a second import is one line for what it added and one for what it repriced, and hides no other change', () => {
  const imported = '2027-02-28T10:00:00Z';
  const numbered = (name, details) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map((number) =>
      served(`${name} ${number}`, { name: `${name} ${number}`, ...details }),
    );
  const wines = numbered('Wine', {
    createdAt: imported,
    menuName: 'Cellar',
    allergens: { sulphites: 'contains' },
  });
  const mains = numbered('Main', { price: 21 });
  mains[0].allergens = { peanuts: 'contains' };
  const lines = linesOf(
    [...wines, ...mains, served('stew', { name: 'Stew', price: 9 })],
    [
      ...mains.map(({ id, allergens }) => ({
        ...changed(id, { price: [20, 21], allergens: [{}, allergens] }),
        createdAt: imported,
      })),
      { ...changed('stew', { price: [8, 9] }), createdAt: '2027-02-28T11:00:00Z' },
    ],
  );
  expect(lines).toEqual([
    'Main 1. Now contains: peanuts. Price: 21 (was 20).',
    'Cellar. 8 new items. Look up their allergens: Wine 1, Wine 2, Wine 3, Wine 4, Wine 5 and 3 more.',
    'Stew. Price: 9 (was 8).',
    expect.stringMatching(/^Dinner\. 7 items have new prices.*Main 2, /),
  ]);
});

test.each([
  [{ startsOn: '2027-03-05' }, /^Dinner\. 6 items start Fri, Mar 5\./],
  [{ endsOn: '2027-02-27' }, /^Dinner\. 6 items are off the menu/],
])('a season with %j is one line, after the changes', (season, line) => {
  const spring = [1, 2, 3, 4, 5, 6].map((number) =>
    served(`${number}`, { name: `Spring ${number}`, ...season }),
  );
  const stew = served('stew', { name: 'Stew', price: 9 });
  expect(linesOf([...spring, stew], [changed('stew', { price: [8, 9] })])).toEqual([
    'Stew. Price: 9 (was 8).',
    expect.stringMatching(line),
  ]);
});
