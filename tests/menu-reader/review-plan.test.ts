import { expect, test } from 'vitest';
import { planReading } from '../../src/menu-reader/plan/plan-reading.ts';
import { liftStillUnknown } from '../../src/menu-reader/plan/still-unknown.ts';
import { skippedLines } from '../../src/menu-reader/review/skipped-lines.ts';
import { likeliestMenu } from '../../src/trainer/screens/import/destination.ts';
import { dish } from '../support/company.ts';

const reading = (items, rest) => ({
  items,
  components: [],
  allergensWithColumn: [],
  foods: [],
  ...rest,
});
const names = (items) => items.map(({ name }) => name);

test('the item of an unticked row is neither changed nor gone', () => {
  const menu = ['Soup', 'Pie', 'Tart'].map((name) => dish({ name, price: 5 }));
  const { plan, leftAlone } = planReading(
    reading([{ name: 'Soup', price: 6 }], { unticked: [{ name: 'Pie', price: 50 }] }),
    menu,
  );
  expect([plan.changed.map(({ item }) => item), plan.missing, leftAlone].map(names)).toEqual([
    ['Soup'],
    ['Tart'],
    ['Pie'],
  ]);
});

test('of two rows of one name, unticking one leaves the other its own item', () => {
  const menu = ['Tacos', 'Bowls'].map((section) => dish({ name: 'Chicken', section, price: 5 }));
  const [taco, bowl] = menu.map(({ name, section }) => ({ name, section, price: 9 }));
  const { plan } = planReading(reading([bowl], { unticked: [taco] }), menu);
  expect(plan).toMatchObject({ changed: [{ item: { id: menu[1].id } }], added: [], missing: [] });
});

test('a sheet’s ticked row speaks for its own dish, and not for that of an unticked namesake', () => {
  const menu = ['Tacos', 'Bowls'].map((section) => dish({ name: 'Chicken', section }));
  const [taco, bowl] = menu.map(({ name, section }) => ({
    name,
    section,
    allergens: { milk: 'contains' },
  }));
  const changedIn = (items) =>
    planReading(reading([bowl], { unticked: [taco] }), items).plan.changed.map(
      ({ item }) => item.section,
    );
  expect(changedIn(menu)).toEqual(['Bowls']);
  expect(changedIn(menu.slice(0, 1))).toEqual(['Tacos']);
});

test('what is typed for one item says nothing of the others', () => {
  const menu = [
    dish({ name: 'Soup' }),
    dish({ name: 'Pie', section: 'Mains', description: 'Ale', allergens: { milk: 'contains' } }),
  ];
  const typed = { section: 'Small', description: 'Leek', allergens: { milk: 'contains' } };
  const asRead = [{ name: 'Soup' }, { name: 'Pie' }];
  const { plan, choices } = planReading(
    reading([{ name: 'Soup', ...typed }, asRead[1]], { asRead }),
    menu,
  );
  expect(choices.isAllergenSheet).toBe(false);
  expect(plan).toMatchObject({ changed: [{ item: typed }], unchanged: 1, unmarked: [] });
});

const numbered = (from, to) => Array.from({ length: to - from }, (_, at) => `Dish ${from + at}`);

test.each([
  ['specials that borrow from the main menu', numbered(96, 104), undefined],
  ['a short set menu drawn wholly from it', numbered(0, 40), undefined],
  ['a new copy with half its dishes changed', numbered(50, 150), 'main'],
  ['a shorter new copy', numbered(0, 60), 'main'],
  ['next week’s specials', [...numbered(0, 3), ...numbered(200, 205)], 'specials'],
  ['a long menu that has some of the specials', numbered(200, 300), undefined],
])('the menu for %s', (_, dishes, menuId) => {
  const workspace = {
    menus: ['main', 'specials'].map((id) => ({ id, restaurantIds: ['here'] })),
    items: [
      ...numbered(0, 100).map((name) => ({ name, menuId: 'main' })),
      ...numbered(200, 208).map((name) => ({ name, menuId: 'specials' })),
    ],
  };
  const rows = dishes.map((name) => ({ name, price: 9 }));
  expect(likeliestMenu(rows, workspace, 'here')).toBe(menuId);
});

test('an allergen sheet finds its menu by a few dishes', () => {
  const items = numbered(0, 100).map((name) => ({ name, menuId: 'main' }));
  const rows = numbered(0, 4).map((name) => ({ name, allergens: { milk: 'contains' } }));
  const menus = [{ id: 'main', restaurantIds: ['here'] }];
  expect(likeliestMenu(rows, { menus, items }, 'here')).toBe('main');
});

test.each([
  ['three seasonal dishes, one of them borrowed', 100, numbered(99, 102), undefined],
  ['a dozen, four of them borrowed', 100, numbered(96, 108), undefined],
  ['a chart that is mostly sauces', 100, numbered(85, 150), 'main'],
  ['a short menu’s chart, with its sauces', 4, numbered(0, 12), 'main'],
])('the menu for allergens with no prices: %s', (_, size, dishes, menuId) => {
  const items = numbered(0, size).map((name) => ({ name, menuId: 'main' }));
  const rows = dishes.map((name) => ({ name, allergens: { milk: 'contains' } }));
  const menus = [{ id: 'main', restaurantIds: ['here'] }];
  expect(likeliestMenu(rows, { menus, items }, 'here')).toBe(menuId);
});

test('a reason to ask that many items share is said once, and a lost free never is', () => {
  const change = (allergen, from, to) => ({ allergen, from: { code: from }, to: { code: to } });
  const shared = () => ['celery', 'lupin'].map((one) => change(one, 'unknown', 'no_column'));
  const own = () => [change('milk', 'unknown', 'contains'), change('peanuts', 'free', 'in_doubt')];
  const rare = change('fish', 'unknown', 'in_doubt');
  expect(
    liftStillUnknown([
      { changes: [...shared(), ...own()] },
      { changes: [...shared(), ...own(), rare] },
    ]),
  ).toEqual({
    stillUnknown: [{ reason: 'no_column', allergens: ['celery', 'lupin'], count: 2 }],
    items: [{ changes: own() }, { changes: [...own(), rare] }],
  });
});

test('skipped lines with a price or an allergen come first, and those that were used last', () => {
  const line = (text, code) => ({ is: 'skipped', text, cells: [text], reason: { code } });
  const rows = [
    { is: 'heading', text: 'Fish' },
    line('N = nuts', 'legend'),
    line('Mill Lane 12', 'contact_details'),
    line('Welcome', 'note_to_guests'),
    line('Fried in peanut oil', 'note_to_guests'),
    line('Corkage 15', 'note_to_guests'),
    line('£4.50', 'no_name'),
  ];
  expect(skippedLines(rows).map(({ text }) => text)).toEqual([
    ...['Fried in peanut oil', 'Corkage 15', '£4.50'],
    ...['Mill Lane 12', 'Welcome'],
    ...['Fish', 'N = nuts'],
  ]);
});
