import { expect, test } from 'vitest';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { columnName, sheetWith, workbook } from '../support/workbook.ts';
import { inWords, refusalOf } from '../support/menu-file-words.ts';

const read = (content) => readMenuFile(Buffer.from(content));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const entries = (count, make) => Object.fromEntries(times(count, make));

const MENU = { A1: 'Name', B1: 'Price', A2: 'Soup', B2: 8 };
const CSV = 'Name,Price\nSoup,8\n';
const ITEMS = [{ name: 'Soup', price: 8 }];
const menuWith = (cells, around) => workbook({ Menu: sheetWith({ ...MENU, ...cells }, around) });
const padded = (line, last = '') => `${line}${','.repeat(16_382)}${last}`;

test.each([
  ['XFD5000', 5000, menuWith({ XFD5000: 'x' })],
  ['A1048576', 1_048_576, menuWith({ A1048576: 'x' })],
  ['XFD1048576', 1_048_576, menuWith({ XFD1048576: 'x' })],
  ['XFD1, beside the headings', 1, menuWith({ XFD1: 'x' })],
  ['XFD2, beside a dish', 2, menuWith({ XFD2: 'x' })],
  ['the end of a padded CSV line', 2, `${padded('Name,Price')}\n${padded('Soup,8', 'x')}`],
  ['the foot of a CSV file', 5003, `${CSV}${',\n'.repeat(5000)}x,`],
])('a stray cell at %s is set aside, and the menu is read', async (_, line, content) => {
  const { items, skipped, warnings } = await read(content);
  expect({ items, skipped: inWords(skipped), warnings }).toEqual({
    items: ITEMS,
    skipped: [{ line, text: 'x', reason: 'It lies far outside the table.' }],
    warnings: [],
  });
});

test.each([
  [
    'a stated size of the whole sheet',
    menuWith({}, { before: '<dimension ref="A1:XFD1048576"/>' }),
  ],
  [
    'one merged range over the rest',
    menuWith({}, { after: '<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>' }),
  ],
  ['a space in the last corner', menuWith({ XFD1048576: ' ' })],
  [
    'a far cell on each of 999 other sheets',
    workbook({
      Menu: sheetWith(MENU),
      ...entries(999, (n) => [`S${n}`, sheetWith({ XFD5000: 1 })]),
    }),
  ],
  [
    'moving the table to the far corner',
    workbook({
      Menu: sheetWith({ XFC9000: 'Name', XFD9000: 'Price', XFC9001: 'Soup', XFD9001: 8 }),
    }),
  ],
  ['200,000 blank lines', CSV + '\n'.repeat(200_000)],
])('%s changes nothing', async (_, content) => {
  expect((await read(content)).items).toEqual(ITEMS);
});

test('a whole dish far below the others is still a dish', async () => {
  const { items } = await read(menuWith({ A900000: 'Stew', B900000: 19 }));
  expect(items).toEqual([...ITEMS, { name: 'Stew', price: 19 }]);
});

test('a table of 5,000 rows and 200 columns is read', async () => {
  const rest = ','.repeat(198);
  const lines = times(4999, (n) => `Dish ${n},5${rest}x`);
  expect((await read([`Name,Price${rest}Stock`, ...lines].join('\n'))).items).toHaveLength(4999);
});

/** Rewrites the sizes that a zip file states for a part, in its header and in its index. */
function understated(zip, size) {
  const bytes = Buffer.from(zip);
  const stated = Buffer.from(Uint32Array.of(size).buffer);
  for (const at of [bytes.indexOf(stated), bytes.lastIndexOf(stated)]) bytes.writeUInt32LE(500, at);
  return bytes;
}

const HUGE = 51 * 1024 * 1024;
const sharing = (count) =>
  `<sheetData>${'<row><c t="s"><v>0</v></c></row>'.repeat(count)}</sheetData>`;

test.each([
  ['1,000 sheets', () => workbook(entries(1001, (n) => [`S${n}`, []]))],
  ['1,000 columns', () => menuWith(entries(5000, (n) => [columnName(n + 2) + (n + 3), 'x']))],
  ['1,000 columns', () => `Name,Price${',note'.repeat(999)}\nSoup,8`],
  ['100,000 rows', () => CSV + ',1\n'.repeat(100_000)],
  ['100,000 rows', () => 'a\n'.repeat(100_001)],
  ['1,000,000 cells', () => menuWith(entries(2000, (n) => [columnName(n % 900) + (n + 3), 'x']))],
  ['100,000 characters in one line', () => CSV + ','.repeat(5_000_000)],
  ['100,000 characters in one line or cell', () => menuWith({ C2: 'x'.repeat(100_001) })],
  [
    '10,000,000 characters',
    () =>
      workbook({ Menu: sharing(200) }, { sharedStrings: `<si><t>${'x'.repeat(90_000)}</t></si>` }),
  ],
  ['50 MB once unpacked', () => understated(workbook({ Menu: ' '.repeat(HUGE) }), HUGE)],
])('a file is refused for more than %s', async (limit, content) => {
  expect(await refusalOf(() => read(content()))).toContain(`than ${limit}`);
});
