import { expect, test } from 'vitest';
import { allergenWarnings } from './ingredient-hints.ts';
import { blankItem } from './item.ts';
import { sampleMenu } from './sample-menu.ts';

const warned = (details) =>
  allergenWarnings({ ...blankItem('', 'dish'), ...details }).map(({ allergen }) => allergen);

test.each([
  ['brown butter, capers', ['milk']],
  ['eggs free range', ['eggs']],
  ['tahini', ['sesame']],
  ['soy sauce', ['wheat', 'gluten', 'soy']],
  ['Crème fraîche', ['milk']],
  ['peanut butter', ['peanuts']],
  ['almond, milk', ['milk', 'tree_nuts']],
  ['coconut milk, eggplant, nutmeg, butternut squash, oyster mushrooms, gluten-free pasta', []],
])('“%s” suggests %j', (ingredients, allergens) => {
  expect(warned({ ingredients })).toEqual(allergens);
});

test('a marked allergen raises nothing, and one confirmed free does', () => {
  expect(warned({ ingredients: 'butter', allergens: { milk: 'removable' } })).toEqual([]);
  expect(warned({ ingredients: 'butter', allergens: { milk: 'free' } })).toEqual(['milk']);
  expect(warned({ allergens: { wheat: 'contains' } })).toEqual(['gluten']);
  expect(warned({ allergens: { gluten: 'removable' } })).toEqual(['wheat']);
});

test('what can be left out counts as an ingredient', () => {
  expect(warned({ leaveOut: 'Milk: mustard sauce', allergens: { milk: 'removable' } })).toEqual([
    'mustard',
  ]);
});

test('a wine’s tasting notes are not ingredients', () => {
  expect(
    warned({ kind: 'wine', grapes: 'Chardonnay', description: 'Almond, butter and brioche' }),
  ).toEqual([]);
});

test('the sample menu raises no warning', () => {
  expect(sampleMenu.flatMap(allergenWarnings)).toEqual([]);
});
