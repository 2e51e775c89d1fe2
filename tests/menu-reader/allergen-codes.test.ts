import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';
import { inWords } from '../support/menu-file-words.ts';

const read = (text) => openPastedText(text).read();

/** In an order of the restaurant's own, which is not the European one. */
const LEGEND = '1 Leche 2 Moluscos 3 Gluten 4 Pescado 7 Apio';
const SEAFOOD = { fish: 'contains', molluscs: 'contains' };
const PAELLA = { name: 'Paella de marisco', price: 14.5, allergens: SEAFOOD };

const SPELLINGS = [
  'Paella de marisco (2,4) 14,50',
  'Paella de marisco (2, 4) ..... 14,50 €',
  'Paella de marisco 14,50 € (2,4)',
  'Paella de marisco [2, 4] 14.50',
  'Paella de marisco (2-4) 14.50',
  'Paella de marisco (2)(4) 14.50',
  'Paella de marisco (2/4) 14.50',
  'Paella de marisco²˒⁴ 14.50',
  'Paella de marisco ² ⁴ 14.50',
  'Paella de marisco 2-4 14.50',
  'Paella de marisco 2,4 14,50',
  'Paella de marisco (2,4)\n14,50',
  'Paella de marisco 14,50\n(2,4)',
  'Plato;Precio\nPaella de marisco (2,4);14,50',
  'Plato;Precio;Alérgenos\nPaella de marisco;14,50;2,4',
  'Plato;Precio;Alérgenos\nPaella de marisco;14,50;2-4',
  'Plato;Precio;Alérgenos\nPaella de marisco;14,50;(2 4)',
  'Plato;Precio;Descripción\nPaella de marisco;14,50;[2, 4]',
];

test.each(SPELLINGS)('%j is read by the menu’s own legend', (menu) => {
  const { items, origins, skipped } = read(`${menu}\n\n${LEGEND}`);
  expect(items).toEqual([PAELLA]);
  expect(origins[0].needsCheck).toEqual([]);
  expect(skipped).toMatchObject([{ text: LEGEND, reason: { code: 'legend' } }]);
});

test.each([
  '2. Moluscos, 4. Pescado',
  'Alérgenos: 2 = moluscos; 4 = pescado',
  '(2) Molluscs and products thereof (4) Fish',
  '2-MOLUSCOS Y DERIVADOS 4-PESCADO 8-F. CÁSCARA',
  'Molluscs (2), Fish (4)',
  '² Molluscs ⁴ Fish',
  '1. Cereales que contienen gluten\n2. Moluscos\n4. Pescado',
  'ALLERGENS\n2 Molluscs\n4 Fish',
  '2 = Molluscs\n4 = Fish',
])('the legend may be %j', (legend) => {
  expect(read(`Paella de marisco (2,4) 14.50\n\n${legend}`).items).toEqual([PAELLA]);
});

test.each([
  ['Korma (A, N) 12', '(A) cereals containing gluten\nN = contains nuts'],
  ['Korma 12 A N', 'A Gluten B Crustaceans N Nuts'],
  ['Name,Price,Allergens\nKorma,12,"A, N"', '"A = Gluten, N = Nuts"'],
])('%j is read by the letters of %j', (menu, legend) => {
  expect(read(`${menu}\n\n${legend}`).items).toMatchObject([
    { price: 12, allergens: { gluten: 'contains', tree_nuts: 'contains' } },
  ]);
});

test.each([
  ['Paella (2,4) 14', 14],
  ['Paella (2,4)', undefined],
  ['Paella [1, 3, 7] 14', 14],
  ['Paella 1-3-7 14', 14],
  ['Paella 14.00 1,3,7', 14],
  ['Paella¹ 14', 14],
  ['Paella (A, C, G) 14', 14],
  ['Paella 14 (N)', 14],
  ['Name;Price\nPaella (2,4);14', 14],
  ['Name;Price;Allergens\nPaella;14;2,4', 14],
])('with no legend, %j is asked about', (menu, price) => {
  const { items, origins, warnings } = read(menu);
  expect(items).toHaveLength(1);
  expect(items[0]).toMatchObject({ isUnsure: true });
  expect([items[0].price, items[0].allergens]).toEqual([price, undefined]);
  expect(origins[0].needsCheck).toEqual(['allergens']);
  expect(inWords(warnings)[0].reason).toContain('no legend');
});

test('a number that the legend lacks leaves a doubt beside those that it has', () => {
  expect(read(`Paella (2,9) 14\n${LEGEND}`).items).toEqual([
    {
      name: 'Paella',
      price: 14,
      allergens: { molluscs: 'contains' },
      isUnsure: true,
      unsureOf: '9',
    },
  ]);
});

test('a dish with numbers and no price is still a dish, and its price is flagged', () => {
  const { items, origins } = read(`Flan (1) 5\nPaella de marisco (2,4)\nPan (3) 2\n${LEGEND}`);
  expect(items.map(({ name, price }) => [name, price])).toEqual([
    ['Flan', 5],
    ['Paella de marisco', undefined],
    ['Pan', 2],
  ]);
  expect(origins[1].needsCheck).toContain('price');
});

test('numbers after "may contain" are no more than that', () => {
  expect(read(`Flan 5\nAlérgenos: 1. Puede contener 3, 7\n\n${LEGEND}`).items[0].allergens).toEqual(
    {
      milk: 'contains',
      gluten: 'may_contain',
      celery: 'may_contain',
    },
  );
});

test.each([
  ['Wings (6) 9', { name: 'Wings (6)', price: 9 }],
  ['Soup (8,50)', { name: 'Soup', price: 8.5 }],
  ['Soup 2,4 €', { name: 'Soup', price: 2.4 }],
  ['Platter (serves 2-3) 30', { name: 'Platter (serves 2-3)', price: 30 }],
  ['Fries (L) 4', { name: 'Fries (L)', price: 4 }],
  ['Water (0,5 l) 2', { name: 'Water (0,5 l)', price: 2 }],
  ['Manchego (D.O.) 9', { name: 'Manchego (D.O.)', price: 9 }],
  ['2 Eggs 7', { name: '2 Eggs', price: 7 }],
  ['1. Fish and chips', { name: 'Fish and chips' }],
])('%j has no allergen numbers', (line, item) => {
  expect(read(line).items).toEqual([item]);
});

test('numbered dishes are no legend, and a description may hold the numbers', () => {
  expect(read('1. Shrimp\n2. Lobster\n3. Crab').items).toHaveLength(3);
  expect(read(`Paella 14\nArroz y marisco (2,4)\nFlan 5\nCasero\n\n${LEGEND}`).items[0]).toEqual({
    name: 'Paella',
    price: 14,
    description: 'Arroz y marisco',
    allergens: SEAFOOD,
  });
});
