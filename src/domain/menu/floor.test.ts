import { expect, test } from 'vitest';
import { isStale, verdictFor, withoutReassurance } from './guest-check.ts';
import { menuSearch } from './menu-search.ts';
import { blankItem, priceLine } from './item.ts';
import { namesakeNotes, namesOfChosen } from './namesakes.ts';
import { sampleMenu } from './sample-menu.ts';
import { isInSeason } from './season.ts';
import { itemsAt } from './served-items.ts';

const HOUR = 3_600_000;
const item = (details) => ({ ...blankItem('', 'dish'), ...details });

test.each([
  [{ milk: 'free', soy: 'free' }, 'free'],
  [{ milk: 'removable', soy: 'free' }, 'removable'],
  [{ milk: 'removable' }, 'ask'],
  [{ milk: 'free' }, 'ask'],
  [{ milk: 'may_contain' }, 'unsafe'],
  [{ milk: 'contains', soy: 'free' }, 'unsafe'],
])('for a guest who avoids milk and soy, %j is %s', (allergens, verdict) => {
  expect(verdictFor({ allergens }, ['milk', 'soy'])).toBe(verdict);
});

test('a copy goes stale after 24 hours, or when the clock goes back, and then only warnings stand', () => {
  expect([0, 23.9, 24, -1].map((hours) => isStale(0, hours * HOUR))).toEqual([
    false,
    false,
    true,
    true,
  ]);
  const allergens = { milk: 'free', eggs: 'removable', fish: 'may_contain', soy: 'contains' };
  const old = withoutReassurance(item({ allergens }));
  expect(Object.keys(allergens).map((allergen) => verdictFor(old, [allergen]))).toEqual([
    'ask',
    'ask',
    'unsafe',
    'unsafe',
  ]);
  expect(old.onceRemovable).toEqual(['eggs']);
});

const burgers = (...listings) =>
  listings.map((details, index) => item({ id: String(index), name: 'Cheeseburger', ...details }));

test.each([
  [
    [{ section: 'Mains' }, { section: 'Kids', name: 'CHEESEBURGER' }],
    ['Mains', 'Kids'],
  ],
  [
    [
      { menuName: 'Dinner', price: 18 },
      { menuName: 'Kids', price: 8 },
    ],
    ['Dinner', 'Kids'],
  ],
  [
    [
      { menuName: 'Dinner', section: 'Mains' },
      { menuName: 'Kids', section: 'Burgers' },
    ],
    ['Dinner, Mains', 'Kids, Burgers'],
  ],
  [
    [{ price: 12 }, { price: 18 }, { section: 'Kids' }],
    ['12', '18', 'Kids'],
  ],
  [
    [{ description: 'Beef' }, { description: 'Vegan' }],
    ['Beef', 'Vegan'],
  ],
  [[{ section: 'Mains' }, { name: 'Soup' }], []],
])('the namesakes %j are told apart by %j', (listings, notes) => {
  expect([...namesakeNotes(burgers(...listings), priceLine).values()]).toEqual(notes);
});

test('a list of sold-out items names one of two namesakes by its menu, and both by their name', () => {
  const items = burgers({ menuName: 'Dinner' }, { menuName: 'Kids' });
  expect(namesOfChosen(items, new Set(['1']), priceLine)).toEqual(['Cheeseburger (Kids)']);
  expect(namesOfChosen(items, new Set(['0', '1']), priceLine)).toEqual(['Cheeseburger']);
  expect(namesOfChosen(items, new Set(), priceLine)).toEqual([]);
});

test('a search finds a namesake by its menu', () => {
  const search = menuSearch(burgers({ menuName: 'Dinner' }, { menuName: 'Kids’ menu' }));
  expect(search('kids cheeseburger')).toMatchObject([{ id: '1' }]);
});

test.each([
  ['gewurztraminer', 'Gewürztraminer'],
  ['nero d’avola', "Nero d'Avola"],
  ['davola', "Nero d'Avola"],
  ['pho duc', 'Phở Đức'],
  ['halbut', 'Pan-Roasted Halibut'],
  ['tnua', 'Tuna Crudo'],
  ['buratta', 'Burrata'],
  ['nebbiolo 2019', 'Barolo'],
  ['champagne', 'Champagne Brut'],
])('a search for %s finds %s first', (query, name) => {
  const extra = ['Gewürztraminer', "Nero d'Avola", 'Phở Đức'].map((one) => item({ name: one }));
  expect(menuSearch([...sampleMenu, ...extra])(query)[0]?.name).toBe(name);
});

test('a search for what is not there finds nothing', () => {
  expect(menuSearch(sampleMenu)('lobster')).toEqual([]);
});

test('an item is served on the days that both it and its menu are', () => {
  const menus = [
    { id: 'spring', restaurantIds: ['here'], startsOn: '2027-03-01', endsOn: '2027-05-31' },
  ];
  const items = [item({ menuId: 'spring', startsOn: '2027-02-01', endsOn: '2027-03-14' })];
  const [special] = itemsAt({ menus, items }, 'here');
  const days = ['2027-02-28', '2027-03-01', '2027-03-14', '2027-03-15'];
  expect(days.map((day) => isInSeason(special, day))).toEqual([false, true, true, false]);
  expect(itemsAt({ menus, items }, 'elsewhere')).toEqual([]);
});
