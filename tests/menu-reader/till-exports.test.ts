import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';

const read = (text) => openPastedText(text).read();
const under = (heading, cell) =>
  read(
    Papa.unparse([
      ['Name', heading],
      ['Pie', cell],
    ]),
  ).items[0];

test.each([
  ['Modifier', 'No', 'Yes', 'modifier'],
  ['Is Modifier', 'FALSE', 'TRUE', 'modifier'],
  ['Item Type', 'Item', 'Modifier', 'modifier'],
  ['Hidden?', 'No', 'Yes', 'hidden_row'],
  ['Archived', 'N', 'Y', 'hidden_row'],
  ['is_deleted', '0', '1', 'hidden_row'],
  ['Active', 'yes', 'no', 'hidden_row'],
  ['Show on menu', '', 'No', 'hidden_row'],
  ['Status', 'active', 'archived', 'hidden_row'],
  ['Oculto', 'No', 'Sí', 'hidden_row'],
])('under %j, %j is kept and %j is skipped', (heading, kept, dropped, code) => {
  const { items, skipped } = read(`Name,Price,${heading}\nPie,8,${kept}\nGravy,1,${dropped}`);
  expect(items).toEqual([{ name: 'Pie', price: 8 }]);
  expect(skipped).toMatchObject([{ line: 3, reason: { code } }]);
});

test.each([
  ['Modifier Set - Sauces', 'Y'],
  ['Has modifiers', 'Yes'],
  ['Online Item Visibility', 'hidden'],
  ['Available', 'No'],
])('%j with %j hides nothing', (heading, cell) => {
  expect(read(`Name,Price,${heading}\nPie,8,${cell}`).items).toEqual([{ name: 'Pie', price: 8 }]);
});

test.each(['\t', ',', ';', '|'])(
  'a cell may start with a word in quotes, beside %j',
  (separator) => {
    const names = ['"Famous" Wings', '"Surf" and "Turf"', 'Pizza 12"'];
    const rows = [['Name', 'Price'], ...names.map((name) => [name, 9]), ['"Quoted ""whole"""', 9]];
    const { items } = read(rows.map((cells) => cells.join(separator)).join('\n'));
    expect(items).toEqual([...names, 'Quoted "whole"'].map((name) => ({ name, price: 9 })));
  },
);

test.each([
  ['<p>Beef &amp; ale</p>', 'Beef & ale'],
  ['<p>Beef</p><p>Ale<br/>Stock</p>', 'Beef Ale Stock'],
  ['<span style="color: red">Cr&egrave;me</span>&nbsp;fra&#238;che', 'Crème fraîche'],
  ['&lt;p&gt;Beef &amp;amp; ale&lt;/p&gt;', 'Beef & ale'],
  ['<style>p { color: red }</style><b>Hot</b>, <5% fat', 'Hot, <5% fat'],
  ['a < b, R&D, <spicy> &amp; hot', 'a < b, R&D, <spicy> & hot'],
  ['a <b and c> d', 'a <b and c> d'],
])('the cell %j is %j', (cell, description) => {
  expect(under('Description', cell).description).toBe(description);
});

test('each entry of a list in markup is an ingredient or an allergen', () => {
  const list = '<ul>\n<li>milk</li>\n<li>eggs</li>\n</ul>';
  expect(under('Ingredients', list).ingredients).toBe('milk, eggs');
  expect(under('Allergens', list).allergens).toEqual({ milk: 'contains', eggs: 'contains' });
});

test('markup in what we exported is the item’s own text', () => {
  const [item] = read('Name,Description,MenuFluent ID\nPie,<b>Hot</b> &amp; fresh,7').items;
  expect(item.description).toBe('<b>Hot</b> &amp; fresh');
});

test('a cellar’s export', () => {
  const { items } = read(
    [
      'Vintage,Wine,Locale,Price',
      '1001,Old Mill Brut,"France, Champagne",0',
      '9999,Hill Top,"Spain, Rioja",0.00',
      '2019,Low Field,Chile,30',
    ].join('\n'),
  );
  expect(items).toEqual([
    { name: 'Old Mill Brut', vintage: 'NV', region: 'France, Champagne' },
    { name: 'Hill Top', region: 'Spain, Rioja' },
    { name: 'Low Field', vintage: '2019', region: 'Chile', price: 30 },
  ]);
});

test('a shop’s locale is no region, and a dish at 0 is flagged', () => {
  const { items, origins } = read('Name,Locale,Price\nWater,en-US,0');
  expect([items, origins[0].needsCheck]).toEqual([[{ name: 'Water', price: 0 }], ['price']]);
});

test('rows with no headings may have a code before the name, and words after the price', () => {
  const rows = ['Bun', 'Tart', 'Puff', 'Roll', 'Cake'].map(
    (name) => `${name.toLowerCase()}\tEgg ${name}\t2.5\tA ${name} baked daily`,
  );
  expect(read(rows.join('\n')).items[0]).toEqual({
    name: 'Egg Bun',
    price: 2.5,
    description: 'A Bun baked daily',
  });
});

test('a Spanish till’s export is a table, without what is withdrawn', () => {
  const { items, skipped } = read(
    'Artículo;Familia;Precio;Estado\nFlan;Postres;4,50;Alta\nTé;Bar;2;Baja',
  );
  expect(items).toEqual([{ name: 'Flan', section: 'Postres', price: 4.5 }]);
  expect(skipped).toMatchObject([{ reason: { code: 'hidden_row' } }]);
});

test('what is deleted or not for sale is skipped, and what is unavailable is flagged', () => {
  const { items, origins, skipped } = read(
    'Name,Price,Available for sale,Deleted At,Visibility\nPie,9,Y,,Visible\nCod,9,N,,Visible\nHam,9,Y,2024-01-03,Visible\nTea,2,Y,,UNAVAILABLE',
  );
  expect(items.map(({ name }) => name)).toEqual(['Pie', 'Tea']);
  expect(origins.map(({ needsCheck }) => needsCheck)).toEqual([[], ['name']]);
  expect(skipped.map(({ reason }) => reason.code)).toEqual(['hidden_row', 'hidden_row']);
});

test.each([';', ',', '|', '\t'])('rows of no known table, divided by %j, are flagged', (mark) => {
  const rows = ['Tuote Hinta Tila Alv', 'Keitto 14 auki 0', 'Kakku 13 kiinni 0'];
  const { origins } = read(rows.join('\n').replaceAll(' ', mark));
  expect(origins.length).toBeGreaterThan(0);
  for (const { needsCheck } of origins) expect(needsCheck).toContain('name');
});

test.each(['\t', ',', ';'])('a stray quotation mark swallows no rows divided by %j', (mark) => {
  const text = 'Name|Price\n"Hot Wings|9\nSoup|5\nPizza 12"|14'.replaceAll('|', mark);
  expect(read(text).items).toEqual([
    { name: '"Hot Wings', price: 9 },
    { name: 'Soup', price: 5 },
    { name: 'Pizza 12"', price: 14 },
  ]);
});

test('a Spanish cellar’s export has its region, and no vintage for S/A', () => {
  expect(read('Vino;Añada;Precio;Zona\nBrut;S/A;20;Cava').items).toEqual([
    { name: 'Brut', price: 20, region: 'Cava', vintage: 'NV' },
  ]);
});
