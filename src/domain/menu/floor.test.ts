import { expect, test } from 'vitest';
import { isStale, verdictFor, withoutFree } from './guest-check.ts';
import { menuSearch } from './menu-search.ts';
import { blankItem } from './item.ts';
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

test('a copy goes stale after 24 hours, or when the clock goes back, and then nothing is free', () => {
  expect([0, 23.9, 24, -1].map((hours) => isStale(0, hours * HOUR))).toEqual([
    false,
    false,
    true,
    true,
  ]);
  expect(withoutFree(item({ allergens: { milk: 'free', soy: 'contains' } })).allergens).toEqual({
    soy: 'contains',
  });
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
