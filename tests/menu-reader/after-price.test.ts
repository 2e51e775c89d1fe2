import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';

const read = (text) => openPastedText(text).read();
const PEANUTS = { peanuts: 'contains' };

test.each([
  ['£9 (contains peanuts)', '(contains peanuts)', PEANUTS],
  ['9 (contains peanuts)', '(contains peanuts)', PEANUTS],
  ['£9 (V) (peanuts)', '(peanuts)', PEANUTS],
  ['9,00 € (contiene cacahuetes)', '(contiene cacahuetes)', PEANUTS],
  ['£9 (may contain peanuts)', '(may contain peanuts)', { peanuts: 'may_contain' }],
  ['\n£9 (contains peanuts)', '(contains peanuts)', PEANUTS],
  ['\n£9 contains peanuts', 'contains peanuts', PEANUTS],
  ['£9 contains peanuts', 'contains peanuts', PEANUTS],
  ['9 contains peanuts', 'contains peanuts', PEANUTS],
  ['£9 (ask your server)', '(ask your server)', undefined],
  ['£9 served with 2 dips', 'served with 2 dips', undefined],
])('a dish keeps the words after its price in %j', (tail, description, allergens) => {
  const { items, origins } = read(`Soup £6\nSatay ${tail}\nCod £12`);
  expect(items).toMatchObject([{}, { name: 'Satay', price: 9, description }, { name: 'Cod' }]);
  expect(items[0]).toEqual({ name: 'Soup', price: 6 });
  expect(items[1].allergens).toEqual(allergens);
  expect(origins[1].needsCheck).toEqual([]);
});

test('other words after a price leave it in doubt that the line is a dish', () => {
  const { items, origins } = read('Soup £6\nTwo courses £25 before seven');
  expect(items[1]).toEqual({ name: 'Two courses', price: 25, description: 'before seven' });
  expect(origins[1].needsCheck).toEqual(['name']);
});

test.each(['Make it a meal for £3 more at lunch', 'Aged 28 days', 'Serves 2 with bread'])(
  '%j is no dish',
  (note) => {
    expect(read(`Steak £26\n${note}`).items).toMatchObject([{ name: 'Steak', price: 26 }]);
  },
);

test.each(['Stew £12 (large £16)', 'Stew 12 (large 16)'])('%j has two sizes', (line) => {
  expect(read(line).items).toMatchObject([
    { name: 'Stew', sizes: [{ price: 12 }, { label: 'large', price: 16 }] },
  ]);
});

test('a dish whose sizes are below it is not lost after an addition', () => {
  expect(read('Cobb 13\nAdd chicken +5\nHouse Salad\nHalf 6 Full 10').items).toMatchObject([
    { name: 'Cobb', additions: [{ price: 5 }] },
    { name: 'House Salad', sizes: [{ price: 6 }, { price: 10 }] },
  ]);
});

test('a dish whose sizes are below it is not lost after a description', () => {
  expect(read('Soup 6\nRoast tomato, basil\nHouse Salad\nHalf 6 Full 10').items).toMatchObject([
    { name: 'Soup', description: 'Roast tomato, basil' },
    { name: 'House Salad', sizes: [{ price: 6 }, { price: 10 }] },
  ]);
});

test.each(['Sides: all $5', 'Sides - all 5', 'Sides (all $5)', 'Sides $5 each'])(
  '%j prices the names below it',
  (heading) => {
    expect(read(`Pizza 11\n${heading}\nFries\nSlaw\nRings 7\nDESSERTS\nPie 6`).items).toEqual([
      { name: 'Pizza', price: 11 },
      { name: 'Fries', section: 'Sides', price: 5 },
      { name: 'Slaw', section: 'Sides', price: 5 },
      { name: 'Rings', section: 'Sides', price: 7 },
      { name: 'Pie', section: 'DESSERTS', price: 6 },
    ]);
  },
);

test.each(['Calle Real 15', 'C/ Toledo 42', 'Paseo del Prado 92', 'Gran Vía, 28', 'Suite 200'])(
  'the number of %j is no price',
  (address) => {
    const { items, skipped } = read(`Bravas 6\n${address}`);
    expect(items).toEqual([{ name: 'Bravas', price: 6 }]);
    expect(skipped).toMatchObject([{ text: address, reason: { code: 'contact_details' } }]);
  },
);

test('what may be a square or a dish is flagged', () => {
  const { origins } = read('Ronda de tapas variadas 12\nPlaza Nueva 7');
  expect(origins.map(({ needsCheck }) => needsCheck)).toEqual([[], ['name']]);
});
