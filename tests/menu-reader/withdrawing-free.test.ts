import { expect, test } from 'vitest';
import { ALLERGENS, allergensThatAre } from '../../src/domain/menu/allergens.ts';
import { planImport } from '../../src/menu-reader/plan/plan.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { dish } from '../support/company.ts';

const ALL_FREE = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'free']));

const saladWith = (marks, details) =>
  dish({ name: 'Salad', ingredients: 'leaves', allergens: { ...ALL_FREE, ...marks }, ...details });

/** The first dish of the menu as the file leaves it, though the manager says that it is the same. */
async function imported(text, menu) {
  const { items, warnings } = await readMenuFile(Buffer.from(text));
  const choices = {
    isAllergenSheet: true,
    settlements: {},
    renamed: {},
    wordingOnly: { has: () => true },
  };
  const [{ item } = { item: menu[0] }] = planImport(items, menu, choices).changed;
  return { item, warned: warnings.map(({ text }) => text) };
}

/** What a file makes unknown of a salad that was confirmed free, apart from the marks given. */
async function withdrawnBy(text, marks) {
  const { item, warned } = await imported(text, [saladWith(marks)]);
  return { unknown: allergensThatAre('unknown', item), warned };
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
  ['Dish,Nut free,Shellfish\nSalad,No,?', ['crustaceans', 'molluscs', 'tree_nuts', 'peanuts']],
  ['Dish,Milk\nSalad,X - with tahini', ['sesame']],
  ['Dish,Allergens\nSalad,Milk (dijon cream)', ['mustard']],
  ['Dish,Allergens\nSalad,"no sesame, milk"', []],
  ['Dish,Allergens\nSalad,Contains no allergens', []],
  ['Dish,Allergens\nSalad,"May contain:\nmilk"', []],
  ['Dish,Description\nSalad,Allergens: milk. Served cold', []],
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
  ['Dish,Allergens\nSalad,Contains pesto', ['Contains pesto']],
  ['Dish,Allergens\nSalad,May contain traces', ['May contain traces']],
  ['Dish,Cross contact\nSalad,Shared fryer', ['Shared fryer']],
  ['Dish,Description\nSalad,"Allergens: 1, 7"', ['1', '7']],
  ['Dish,Milk,Eggs\nSalad,varies,', ['varies']],
  ['Salad 9\nAllergens: mleko\n\nSoup 8', ['Allergens: mleko']],
])('%j could mean any allergen, so it is reported and withdraws all', async (file, warned) => {
  expect(await withdrawnBy(file)).toEqual({ unknown: ALLERGENS, warned });
});

test('a repeated name is in doubt if either row is, and its neighbours are not', async () => {
  expect((await withdrawnBy('Dish,Allergens\nSalad,none\nSalad,7')).unknown).toEqual(ALLERGENS);
  expect((await withdrawnBy('Dish,Allergens\nSoup,7\nSalad,milk')).unknown).toEqual([]);
});

test.each([
  ['Dish,Description,Milk\nSalad,With tahini,X', [{ ingredients: '', description: 'Leaves' }]],
  [
    'Dish,Ingredients,Milk\nSalad,"leaves, tahini",X',
    [{ section: 'Lunch' }, { section: 'Dinner' }],
  ],
  ['Dish,Ingredients,Milk\nSalad,leaves,X\nSalad,"leaves, tahini",X', [{}]],
])('the words of %j count, though they are not stored', async (file, dishes) => {
  const { item } = await imported(
    file,
    dishes.map((details) => saladWith({}, details)),
  );
  expect(allergensThatAre('unknown', item)).toEqual(['sesame']);
});

test.each([
  ['Dish,Wheat\nSalad,X', ['milk']],
  ['Dish,May contain\nSalad,wheat', ['milk']],
  ['Dish,Allergens\nSalad,varies daily', []],
  ['Dish,Description\nSalad,In a cream dressing', ['wheat', 'gluten']],
  ['Dish,Description\nSalad,With parmesan', ['milk', 'wheat', 'gluten']],
  ['Dish,Milk,Gluten\nSalad,removed (feta),removed (bread)', ['milk', 'wheat', 'gluten']],
])('after %j, only %j can still be left out', async (file, removable) => {
  const marks = { milk: 'removable', wheat: 'removable', gluten: 'removable' };
  const { item } = await imported(file, [saladWith(marks, { leaveOut: 'croutons, parmesan' })]);
  expect(allergensThatAre('removable', item)).toEqual(removable);
});

test('a plain food that we do not track is reported, and withdraws nothing', async () => {
  expect(await withdrawnBy('Dish,Allergens\nSalad,"Contains coconut, garlic"')).toEqual({
    unknown: [],
    warned: ['Contains coconut', 'garlic'],
  });
});
