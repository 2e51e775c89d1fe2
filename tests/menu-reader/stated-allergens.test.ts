import { expect, test } from 'vitest';
import { listKey } from '../../src/menu-reader/layout/list-key.ts';
import { isAllergenNote, statedInNotes } from '../../src/menu-reader/layout/list-notes.ts';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';

const read = (text) => openPastedText(text).read();
const flags = (text) => read(text).origins.map(({ needsCheck }) => needsCheck);
const BOTH = { milk: 'contains', eggs: 'contains' };

test.each([
  'Flan (Contains milk, egg)',
  'Flan (milk, egg)',
  'Flan [Milk / Eggs]',
  'Flan (huevo y leche)',
  'Flan (milk) (egg)',
  'Flan (milk, egg, vanilla)',
])('the name %j marks its allergens', (name) => {
  for (const text of [`${name} 5\nTea 2`, `Dish;Price\n${name};5\nTea;2`])
    expect(read(text).items.map(({ allergens }) => allergens)).toEqual([BOTH, undefined]);
});

test.each([
  'Latte (soy or almond)',
  'Cake (no nuts)',
  'Cake (gluten and dairy free)',
  'Salad (leaves, beets, radish, egg)',
  'Lobster',
])('the name %j warns of nothing', (name) => {
  expect(read(`${name} 5\nTea 2`).items[0].allergens).toBeUndefined();
});

test.each([
  'Allergy advice: egg, milk',
  'Allergen information: egg, milk',
  'Alérg.: huevo, leche',
  'Información de alérgenos: huevo, leche',
  'Allergens - egg, milk',
  '(Milk, Egg)',
  'MILK, EGGS',
])('%j is a dish’s own warning', (line) => {
  expect(isAllergenNote(line)).toBe(true);
  const { items, warnings } = read(`Flan 5\nwith caramel\n${line}\nTea 2`);
  expect(items.map(({ allergens }) => allergens)).toEqual([BOTH, undefined]);
  expect(warnings).toEqual([]);
});

test.each([
  [['with caramel', 'Milk, Eggs'], BOTH],
  [['(contains milk, egg)', 'with caramel'], BOTH],
  [['May contain', 'Milk, Eggs'], { milk: 'may_contain', eggs: 'may_contain' }],
  [['with caramel and', 'Almonds'], undefined],
])('the printed lines %j are read each by itself too', (lines, allergens) => {
  const entry = { title: 'Flan', notes: [lines.join(' ')], marked: ['Flan', ...lines] };
  const unread = [];
  const stated = statedInNotes(entry, listKey([], []).key, (word) => unread.push(word));
  expect([stated.allergens, unread]).toEqual([allergens, []]);
});

test.each([
  'milk (may contain soya), egg',
  'Leche (trazas de soja), huevo',
  'milk (cream, may contain soya), egg',
  'milk [may contain soya] and egg',
  'milk, soya (may contain), egg',
])('in %j, "may contain" ends with its brackets', (cell) => {
  const allergens = { ...BOTH, soy: 'may_contain' };
  for (const text of [`Name\tAllergens\nFlan\t${cell}`, `Flan 5\nContains ${cell}`])
    expect(read(text).items[0].allergens, text).toEqual(allergens);
});

test.each(['Allergy advice: egg, milk', 'custard (Milk, Egg)', 'Milk, Eggs'])(
  'a table’s description %j marks its allergens',
  (cell) => {
    expect(read(`Name;Description;Price\nFlan;${cell};5`).items[0].allergens).toEqual(BOTH);
  },
);

test('crosses among ticks warn and are flagged, unless a key explains them', () => {
  const chart = 'Dish,Milk,Eggs\nSoup,✓,✗\nFlan,✓,✓\nKale,X,';
  expect(read(chart).items[0].allergens).toEqual(BOTH);
  expect(read(chart).warnings).toMatchObject([{ reason: { code: 'marks_not_read' } }]);
  expect(flags(chart)).toEqual([['allergens'], [], ['allergens']]);
  expect(flags('Dish,Milk,Eggs\nSoup,✓,✗\n✗ = no')).toEqual([[]]);
  expect(flags('Dish,Milk,Eggs,Vegetarian\nFlan,X,X,✓')).toEqual([[]]);
});

test.each([
  '1 Gluten · 3 Huevos · 7\nLácteos · 8 Frutos de cáscara',
  '1. Gluten, 3. Huevos, 7.\nLácteos',
  '1 Gluten, 2 Crustáceos, 8 Frutos de\ncáscara, 3\nHuevos, 7 Lácteos',
])('the legend %j wraps', (legend) => {
  expect(read(`Flan (3,7) 5\n\n${legend}\nTé 2`).items).toEqual([
    { name: 'Flan', price: 5, allergens: BOTH },
    { name: 'Té', price: 2 },
  ]);
});

test('a lone number that may count pieces stays in the name, marked and flagged', () => {
  const legend = '2 Crustaceans, 6 Soya, 7 Milk';
  for (const text of [
    `Oysters (6) 18\nPrawns (2) 9\nSoup (7) 6\n\n${legend}`,
    `Name;Price\nOysters (6);18\nPrawns (2);9\nSoup (7);6\n${legend}`,
  ]) {
    expect(read(text).items).toEqual([
      { name: 'Oysters (6)', price: 18, allergens: { soy: 'contains' } },
      { name: 'Prawns', price: 9, allergens: { crustaceans: 'contains' } },
      { name: 'Soup', price: 6, allergens: { milk: 'contains' } },
    ]);
    expect(flags(text)).toEqual([['allergens'], [], []]);
  }
});

test.each(['Pie (VG) 9\n', 'Pie 9 VG\n', 'Name;Price\nPie (VG);9\n'])(
  'in %j, VG is no claim of vegan where the legend has only V and G',
  (menu) => {
    const text = `${menu}V = Vegetarian, G = Gluten`;
    expect(read(text).items).toMatchObject([
      { price: 9, claimedDiets: ['vegetarian'], allergens: { gluten: 'contains' } },
    ]);
    expect(flags(text)).toEqual([['diets']]);
    expect(read(`${text}, VG = Vegan`).items[0].claimedDiets).toContain('vegan');
  },
);

test('a mark whose meaning is not understood hides no other', () => {
  expect(read('Pie $7 V G\nV = Vegetarian, G = From our garden').items).toEqual([
    { name: 'Pie', price: 7, claimedDiets: ['vegetarian'] },
  ]);
});
