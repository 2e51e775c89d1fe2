import { expect, test } from 'vitest';
import { blankItem } from '../../src/domain/menu/item.ts';
import '../../src/trainer/locales/manager.ts';
import { newsOf } from '../../src/trainer/screens/progress/recent-changes.ts';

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
