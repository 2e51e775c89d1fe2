import { expect, test } from 'vitest';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { columnName, sheetWith, workbook } from '../support/workbook.ts';

function sheet(rows, ranges = []) {
  const cells = rows.flatMap((row, line) =>
    row.flatMap((text, column) => (text ? [[columnName(column) + (line + 1), text]] : [])),
  );
  const merges = ranges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return sheetWith(Object.fromEntries(cells), { after: `<mergeCells>${merges}</mergeCells>` });
}

const read = (xml) => readMenuFile(workbook({ Menu: xml }));

test('a cell merged down belongs to each of its rows, and a merged title to none', async () => {
  const rows = [
    ['Our menu'],
    ['Section', 'Dish', 'Price', 'Allergens'],
    ['Pasta', 'Penne', 12, 'wheat'],
    ['', 'Fusilli'],
    ['', 'Orzo'],
    ['Sides', 'Kale', 5],
  ];
  const { items } = await read(sheet(rows, ['A1:D1', 'A3:A5', 'C3:C5', 'D3:D5']));
  const pasta = { section: 'Pasta', price: 12, allergens: { wheat: 'contains' } };
  expect(items).toEqual([
    ...['Penne', 'Fusilli', 'Orzo'].map((name) => ({ name, ...pasta })),
    { name: 'Kale', section: 'Sides', price: 5 },
  ]);
});

test('a tick merged across marks each allergen, and a section row marks none', async () => {
  const rows = [['Dish', 'Allergens'], ['', 'Milk', 'Eggs', 'Fish'], ['PUDDINGS'], ['Flan', 'x']];
  const { items } = await read(sheet(rows, ['A1:A2', 'B1:D1', 'A3:D3', 'B4:C4']));
  expect(items).toEqual([
    { name: 'Flan', section: 'PUDDINGS', allergens: { milk: 'contains', eggs: 'contains' } },
  ]);
});

test('a name merged over its sizes is one item', async () => {
  const rows = [
    ['Dish', 'Size', 'Price'],
    ['Soup', 'Cup', 7],
    ['', 'Bowl', 11],
  ];
  const { items, origins } = await read(sheet(rows, ['A2:A3']));
  expect(items[0].sizes.map(({ label }) => label)).toEqual(['Cup', 'Bowl']);
  expect(origins).toEqual([{ sheet: 'Menu', lines: [2, 3], needsCheck: [] }]);
});

test('a range to the sheet’s last corner makes no rows or columns', async () => {
  const rows = [['Dish', 'Milk'], ['Flan', 'x'], ['Tart']];
  const { items, skipped } = await read(sheet(rows, ['B2:XFD1048576']));
  expect(items).toEqual(
    ['Flan', 'Tart'].map((name) => ({ name, allergens: { milk: 'contains' } })),
  );
  expect(skipped).toEqual([]);
});

test('a hidden row is skipped and listed, and still gives what is merged from it', async () => {
  const rows = [['Dish', 'Milk'], ['Flan', 'x'], ['Tart']];
  const xml = sheet(rows, ['B2:B3']).replace('<row r="2"', '<row r="2" hidden="1"');
  const { items, skipped } = await read(xml);
  expect(items).toEqual([{ name: 'Tart', allergens: { milk: 'contains' } }]);
  expect(skipped).toEqual([{ line: 2, text: 'Flan, x', reason: { code: 'hidden_row' } }]);
});

test('words merged across allergens belong to each of them, and to no other column', async () => {
  const rows = [
    ['Dish', 'Nuts', 'Peanuts', 'Description'],
    ['Flan', 'May contain traces'],
  ];
  const { items } = await read(sheet(rows, ['B2:D2']));
  expect(items).toEqual([
    { name: 'Flan', allergens: { tree_nuts: 'may_contain', peanuts: 'may_contain' } },
  ]);
});
