import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { singleByte } from '../support/encodings.ts';
import { workbook } from '../support/workbook.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { inWords, refusalOf } from '../support/menu-file-words.ts';

const read = (content) =>
  readMenuFile(typeof content === 'string' ? Buffer.from(content) : content);
const itemsOf = async (content) => (await read(content)).items;

const ROWS = [
  ['Name', 'Description', 'Price'],
  ['Crème brûlée', 'Vanilla, burnt sugar', '8,90 €'],
  ['Chef’s pâté', 'Said to be "the best"', '1.200'],
];
const ITEMS = [
  { name: 'Crème brûlée', description: 'Vanilla, burnt sugar', price: 8.9 },
  { name: 'Chef’s pâté', description: 'Said to be "the best"', price: 1200 },
];
const table = (separator, newline = '\n') =>
  ROWS.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator)).join(
    newline,
  );

test.each([
  ['commas', table(',')],
  ['semicolons, a BOM and CRLF', `\ufeff${table(';', '\r\n')}`],
  ['tabs and bare CR', table('\t', '\r')],
  ['pipes', table('|')],
  ['title rows and blank ones', `Our menu\nPrices include tax\n\n${table(',', '\n\n')}\n,,\n`],
  ['UTF-16', Buffer.from(`\ufeff${table('\t')}`, 'utf16le')],
  ['Windows-1252', singleByte(table(';'), 'windows-1252')],
  ['Mac Roman', singleByte(table(';'), 'macintosh')],
  [
    'a workbook with other sheets',
    workbook({
      Help: [['Read me']],
      Menu: ROWS,
      Taxes: [
        ['Name', 'Rate'],
        ['Sales tax', 6],
      ],
    }),
  ],
])('a table with %s reads the same', async (_, content) => {
  expect(await itemsOf(content)).toEqual(ITEMS);
});

test('a wine list with Spanish headings and section rows', async () => {
  const { items, skipped } = await read(
    'Tipo;Bodega;Nombre del vino;Añada;Precio (EUR)\nTINTOS;;;;\n;La Loma;Crianza;2019;6/28\n;;Solera;N.V.;s/m',
  );
  expect(items).toEqual([
    {
      name: 'Crianza',
      section: 'TINTOS',
      producer: 'La Loma',
      vintage: '2019',
      glassPrice: 6,
      bottlePrice: 28,
    },
    { name: 'Solera', section: 'TINTOS', vintage: 'NV' },
  ]);
  expect(inWords(skipped)).toEqual([
    { line: 2, text: 'TINTOS', reason: 'It is a section heading.' },
  ]);
});

test('a till’s export: look-alike columns are left, variations kept apart, repeats dropped', async () => {
  const { items, skipped } = await read(
    [
      'SEO Description,Item Name,Variation Name,Description,Categories,Online Sale Price,Price,Contains Alcohol',
      'Buy now,Dip,Mild,"Two\nlines",SIDES (ABCDEFGHIJKL1234),9,1.50,N',
      'Buy now,Dip,Hot,,"LUNCH > SIDES, DINNER",9,1.50,N',
      ',Tea,Regular,,,,3,N',
      ',Tea,Regular,,,,3,N',
      ',,,,,,4,N',
    ].join('\n'),
  );
  expect(items).toEqual([
    { name: 'Dip (Mild)', section: 'SIDES', description: 'Two lines', price: 1.5 },
    { name: 'Dip (Hot)', section: 'SIDES', price: 1.5 },
    { name: 'Tea', price: 3 },
  ]);
  expect(inWords(skipped).map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '6 It repeats line 5.',
    '7 It has no name.',
  ]);
});

test('sheets with the same columns are all read, each as a section', async () => {
  const sheet = (dish) => [
    ['Dish', 'Price'],
    [dish, 8.125],
  ];
  expect(await itemsOf(workbook({ Lunch: sheet('Soup'), Dinner: sheet('Stew') }))).toEqual([
    { name: 'Soup', section: 'Lunch', price: 8.13 },
    { name: 'Stew', section: 'Dinner', price: 8.13 },
  ]);
});

test('a pasted Markdown list', async () => {
  const list =
    '# Whites\n\n## Hill Top Lot 12 *9/34*\nlemon, chalk\n### Rueda\n\n# Fizz\n* by the bottle\n\n## 2015 Old Cellar *120*';
  expect(await itemsOf(list)).toEqual([
    {
      name: 'Hill Top Lot 12',
      section: 'Whites',
      glassPrice: 9,
      bottlePrice: 34,
      description: 'lemon, chalk',
      region: 'Rueda',
    },
    { name: 'Old Cellar', section: 'Fizz', vintage: '2015', bottlePrice: 120 },
  ]);
});

test.each([
  ['leaders', 'STARTERS\nLeek soup ..... 8,90 €\nwith croutons\nOysters 14,00 €'],
  ['dashes', 'STARTERS:\n- Leek soup - with croutons $8.90\n- Oysters $14'],
  ['prices on their own lines', 'STARTERS\nLeek soup\nwith croutons\n8.90\nOysters\n14'],
])('a pasted list with %s', async (_, text) => {
  expect(await itemsOf(text)).toEqual([
    { name: 'Leek soup', section: 'STARTERS', description: 'with croutons', price: 8.9 },
    { name: 'Oysters', section: 'STARTERS', price: 14 },
  ]);
});

test('rows pasted without their headings', async () => {
  expect(await itemsOf('Soup\tOf the day\t8\nStew\tSlow cooked\t19')).toEqual([
    { name: 'Soup', description: 'Of the day', price: 8 },
    { name: 'Stew', description: 'Slow cooked', price: 19 },
  ]);
});

const manyItems = (count) =>
  `Name,Price\n${Array.from({ length: count }, (_, index) => `Dish ${index},5`).join('\n')}`;

test('5,000 items are read', async () => {
  expect(await itemsOf(manyItems(5000))).toHaveLength(5000);
});

test.each([
  ['more than 5,000 items', () => manyItems(5001)],
  ['larger than 5 MB', () => 'x'.repeat(5 * 1024 * 1024 + 1)],
  [
    'larger than 50 MB once unpacked',
    () => zipSync({ 'xl/big.xml': new Uint8Array(51 * 1024 * 1024) }),
  ],
  ['cannot be opened', () => zipSync({ 'notes.txt': strToU8('hello') })],
  ['not a text file', () => Uint8Array.from({ length: 300 }, (_, index) => (index * 7) % 256)],
  ['Copy its text', () => '%PDF-1.7\n1 0 obj'],
  ['no column of names', () => 'Milk,Egg,Gluten free\nyes,no,yes'],
  ['No menu items', () => 'Name,Price\n'],
  ['Line 2 opens a quotation mark', () => 'Name,Price\n"Soup,5\nStew,6\nPie,7'],
])('a file is refused with “%s”', async (message, content) => {
  expect(await refusalOf(() => read(content()))).toContain(message);
});

test('a price in full-width digits is read', async () => {
  const { items } = await readMenuFile(new TextEncoder().encode('Dish,Price\nRamen,１２.５０'));
  expect(items).toEqual([{ name: 'Ramen', price: 12.5 }]);
});
