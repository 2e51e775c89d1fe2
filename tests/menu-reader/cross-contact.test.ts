import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';

const read = (text) => openPastedText(text).read();
const under = (heading, cell) =>
  read(
    Papa.unparse([
      ['Name', 'Price', heading],
      ['Brownie', 6, cell],
    ]),
  ).items[0];

const WARNINGS = [
  'May contain traces of peanuts and sesame',
  'may also contain: peanuts, sesame',
  'Made in a kitchen that handles peanuts, sesame',
  'Prepared in a facility that also processes peanuts and sesame',
  'Produced on equipment that also contains peanuts or sesame',
  'Prepared in a kitchen where peanuts and sesame are present',
  'Prepared in a kitchen with peanuts and sesame',
  'Fried in the same oil as peanuts and sesame',
  'Contains traces of peanuts, sesame',
  'Puede contener trazas de cacahuetes y sésamo',
  'Trazas: cacahuete, sésamo',
  'Elaborado en una cocina donde se manipulan cacahuetes y sésamo',
];
const MAY = { peanuts: 'may_contain', sesame: 'may_contain' };

test.each(WARNINGS)('%j means may contain, wherever it stands', (warning) => {
  for (const heading of ['Allergens', 'Description', 'Ingredients', 'Dietary', 'Comments'])
    expect(under(heading, warning), heading).toMatchObject({ allergens: MAY });
  expect(under('Allergens', warning).isUnsure).toBeUndefined();
  expect(under('Peanuts', warning).allergens).toEqual({ peanuts: 'may_contain' });
  expect(under('Allergens', `Milk. ${warning}.`).allergens).toEqual({ milk: 'contains', ...MAY });
  for (const list of [
    `Brownie 6\n${warning}`,
    `Brownie - warm. ${warning} 6`,
    `Brownie\n${warning}`,
  ])
    expect(read(list).items, list).toMatchObject([{ name: 'Brownie', allergens: MAY }]);
});

test.each([
  ['flour, cocoa, May contain traces of nuts', 'flour, cocoa'],
  ['flour, cocoa. May contain traces of nuts.', 'flour, cocoa.'],
  ['flour, may contain nuts, eggs, cocoa', 'flour, eggs, cocoa'],
  ['flour, chocolate (may contain nuts), salt', 'flour, chocolate, salt'],
  ['flour\ncocoa\nMay contain nuts', 'flour, cocoa'],
  ['harina; puede contener trazas de frutos secos', 'harina'],
])('among the ingredients %j, the warning is none of them', (cell, ingredients) => {
  expect(under('Ingredients', cell)).toEqual({
    name: 'Brownie',
    price: 6,
    ingredients,
    allergens: { tree_nuts: 'may_contain' },
  });
});

test('what may be in a dish and is no allergen stays where it is', () => {
  expect(under('Ingredients', 'cherries, may contain stones')).toEqual({
    name: 'Brownie',
    price: 6,
    ingredients: 'cherries, may contain stones',
  });
});

test('the oil that a dish is fried in is part of its recipe', () => {
  expect(under('Allergens', 'Fried in oil that contains peanuts').allergens).toEqual({
    peanuts: 'contains',
  });
});

test('a description that says "contains" marks what it names', () => {
  expect(under('Description', 'Warm, with butter. Contains nuts.').allergens).toEqual({
    tree_nuts: 'contains',
  });
  expect(under('Description', 'Contains three scoops').allergens).toBeUndefined();
});

test.each([
  'All our dishes may contain traces of nuts.',
  'Our food is prepared in a kitchen that handles peanuts.',
  'Our kitchen handles nuts, gluten and dairy.',
  'Dishes may contain nuts',
  'Todos nuestros platos pueden contener trazas de gluten.',
])('%j is about the whole menu, and not its last dish', (notice) => {
  for (const menu of [`Soup 6\nStew 9\n${notice}`, `Name\tPrice\nSoup\t6\nStew\t9\n${notice}`]) {
    const { items, skipped } = read(menu);
    expect(items).toEqual([
      { name: 'Soup', price: 6 },
      { name: 'Stew', price: 9 },
    ]);
    expect(skipped).toMatchObject([{ text: notice, reason: { code: 'note_to_guests' } }]);
  }
});
