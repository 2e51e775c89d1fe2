import { expect, test } from 'vitest';
import { ALLERGENS, allergensThatAre } from '../../src/domain/menu/allergens.ts';
import { planImport } from '../../src/domain/menu/import/plan.ts';
import { readMenuFile } from '../../src/lib/menu-file/read-menu-file.ts';
import { dish } from '../support/company.ts';

const ALL_FREE = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'free']));

/** What a file makes unknown of a salad that was confirmed free, apart from the marks given. */
async function withdrawnBy(text, marks = {}) {
  const salad = dish({
    name: 'Salad',
    ingredients: 'leaves',
    allergens: { ...ALL_FREE, ...marks },
  });
  const { items, warnings } = await readMenuFile(Buffer.from(text));
  const choices = { isAllergenSheet: true, settlements: {}, renamed: {} };
  const [{ item } = { item: salad }] = planImport(items, [salad], choices).changed;
  return { unknown: allergensThatAre('unknown', item), warned: warnings.map(({ text }) => text) };
}

test.each([
  ['Dish,Wheat,Gluten\nSalad,X,', ['gluten']],
  ['Dish,Gluten\nSalad,X', ['wheat']],
  ['Dish,Nuts,Shellfish\nSalad,X,X', ['molluscs', 'peanuts']],
  ['Dish,May contain\nSalad,peanuts', ['tree_nuts']],
  ['Dish,Milk\nSalad,removed (mustard cream)', ['mustard']],
  ['Dish,Milk,Shared fryer (egg)\nSalad,X,ask', ['eggs']],
  ['Dish,Milk,Shared fryer (egg)\nSalad,X,n/a', []],
  ['Dish,Milk\nSalad,X', []],
])('%j withdraws free from %j', async (file, unknown) => {
  expect(await withdrawnBy(file)).toEqual({ unknown, warned: [] });
});

test('a mark that stood when the manager confirmed withdraws nothing', async () => {
  const { unknown } = await withdrawnBy('Dish,Nuts,Milk\nSalad,X,X', { tree_nuts: 'contains' });
  expect(unknown).toEqual([]);
});

test.each([
  ['Dish,Allergens\nSalad,"1, 7"', ['1', '7']],
  ['Dish,Milk,Shared fryer (egg)\nSalad,,Daily Feature', ['Daily Feature']],
  ['Dish,Milk,Eggs\nSalad,varies,', ['varies']],
  ['Salad 9\nAllergens: mleko\n\nSoup 8', ['Allergens: mleko']],
])('%j could mean any allergen, so it is reported and withdraws all', async (file, warned) => {
  expect(await withdrawnBy(file)).toEqual({ unknown: ALLERGENS, warned });
});

test('a repeated name is in doubt if either row is, and its neighbours are not', async () => {
  expect((await withdrawnBy('Dish,Allergens\nSalad,none\nSalad,7')).unknown).toEqual(ALLERGENS);
  expect((await withdrawnBy('Dish,Allergens\nSoup,7\nSalad,milk')).unknown).toEqual([]);
});
