import { expect, test } from 'vitest';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';

const read = async (text) => (await readMenuFile(new TextEncoder().encode(text))).items;

test.each([
  ['Not suitable for nut allergy', { tree_nuts: 'contains' }, undefined],
  ['nuts - not safe', { tree_nuts: 'contains' }, undefined],
  ['milk (no nuts)', { milk: 'contains', tree_nuts: 'unknown' }, ['tree_nuts']],
  ['Contains milk no eggs', { milk: 'contains', eggs: 'unknown' }, ['eggs']],
  [
    'Milk\nEggs\nGluten free',
    { milk: 'contains', eggs: 'contains', gluten: 'unknown' },
    ['gluten'],
  ],
  ['wheat (gluten free bun available)', { wheat: 'contains', gluten: 'unknown' }, undefined],
  ['milk (optional) eggs', { milk: 'removable', eggs: 'contains' }, undefined],
  ['may contain nuts\nmilk', { milk: 'contains', tree_nuts: 'may_contain' }, undefined],
  ['free range eggs', { eggs: 'contains' }, undefined],
  ['noix de Saint-Jacques', { molluscs: 'contains' }, undefined],
])(
  'in the list %j, a word counts only for the allergen beside it',
  async (cell, allergens, claimedFree) => {
    expect(await read(`Dish,Allergens\nSoup,"${cell}"`)).toEqual([
      { name: 'Soup', allergens, claimedFree },
    ]);
  },
);

test.each([
  'Dish,w/o gluten\nSoup,x',
  'Dish,Sem glúten\nSoup,x',
  'Dish,Gluten-less\nSoup,x',
  ',Free from,\nDish,Milk,Gluten\nSoup,,x',
  '✓ = free from this allergen,,\nDish,Milk,Gluten\nSoup,,✓',
])('%j does not say that the soup contains gluten', async (file) => {
  expect(await read(file)).toEqual([
    { name: 'Soup', allergens: { gluten: 'unknown' }, claimedFree: ['gluten'] },
  ]);
});

test.each([
  'Salad: milk, eggs, fish\nFries: may contain gluten',
  'Allergen,Salad,Fries\nMilk,x,\nEggs,x,\nFish,x,\nGluten,,may contain',
  'Dish,Milk,Eggs,Fish,Gluten\nSalad,●,●,●,\nFries,,,,○\nKey: ● contains ○ may contain,,,,',
])('%j is an allergen sheet', async (file) => {
  expect((await read(file)).map(({ name, allergens }) => [name, allergens])).toEqual([
    ['Salad', { milk: 'contains', eggs: 'contains', fish: 'contains' }],
    ['Fries', { gluten: 'may_contain' }],
  ]);
});

test('a cell that denies being free claims nothing', async () => {
  expect(await read('Dish,Milk,Gluten\nSoup,not free,not gluten free')).toEqual([
    { name: 'Soup', allergens: { milk: 'contains', gluten: 'contains' } },
  ]);
});

test('what has to come off a dish is kept', async () => {
  const [salad] = await read('O = Removable,,\nDish,Milk,Gluten\nSalad,O - parmesan,O - croutons');
  expect(salad.leaveOut).toBe('Milk: parmesan; Gluten: croutons');
});

test('a description that ends in a list of allergens marks them', async () => {
  const [oats] = await read(
    'Name,Price,Description\nOats,6,"With butter. Allergens: Dairy, Peanuts"',
  );
  expect(oats.allergens).toEqual({ milk: 'contains', peanuts: 'contains' });
});
