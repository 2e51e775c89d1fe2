import '../../src/trainer/locales/english.ts';
import { expect, test } from 'vitest';
import { changesBetween } from '../../src/domain/menu/changes.ts';
import { blankItem } from '../../src/domain/menu/item.ts';
import { changeWords } from '../../src/trainer/words/manager/changes.ts';

const soup = blankItem('', 'dish');
const unsure = (unsureOf) => ({ doubts: { milk: 'unsure' }, unsureOf });
const said = (was, is) =>
  changesBetween({ ...soup, ...was }, { ...soup, ...is })
    .map(changeWords)
    .map(({ label, from, to }) => [label, from, to]);

test.each([
  [{ allergens: { milk: 'may_contain' } }, 'May contain'],
  [{ claimedFree: ['milk'] }, 'Ask the kitchen, until you confirm it free'],
  [{ doubts: { milk: 'no_column' } }, 'Ask the kitchen (no column in the sheet)'],
  [{ doubts: { milk: 'namesake' } }, 'Ask the kitchen, as the file leaves it in doubt'],
  [unsure('Daily {special}'), 'Ask the kitchen, as the file says “Daily {special}”'],
])('%j reads “%s”', (item, words) => {
  expect(said({}, item)).toEqual([['Milk', 'Ask the kitchen', words]]);
});

test('a doubt is a change only when it reads differently', () => {
  expect(said({ doubts: { milk: 'twin' } }, { doubts: { milk: 'namesake' } })).toEqual([]);
  expect(said(unsure('Varies'), unsure('Varies'))).toEqual([]);
  expect(said(unsure('Varies'), unsure('Ask'))).toHaveLength(1);
});

test('details read as they are typed', () => {
  expect(said({}, { kind: 'wine', price: 8.5 })).toEqual([
    ['Kind of item', 'dish', 'wine'],
    ['Price', 'blank', '8.50'],
  ]);
});

test('a date is written out, with its year', () => {
  expect(changeWords({ field: 'endsOn', from: '2027-03-01', to: '' })).toMatchObject({
    from: 'Mar 1, 2027',
    to: 'blank',
  });
});
