import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/menu-reader/formats/decode-text.ts';
import { MAX_MEGABYTES, MEGABYTE } from '../../src/menu-reader/formats/limits.ts';
import { openPastedText, readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { singleByte } from '../support/encodings.ts';
import { refusalOf } from '../support/menu-file-words.ts';

const BOM = '\ufeff';
const utf16 = (text) => Buffer.from(text, 'utf16le');

const SAVES = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text) => Buffer.from(BOM + text)],
  ['UTF-16 LE', utf16],
  ['UTF-16 LE with a BOM', (text) => utf16(BOM + text)],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
  ['UTF-16 BE with a BOM', (text) => utf16(BOM + text).swap16()],
  ['Windows-1252', (text) => singleByte(text.replaceAll('\n', '\r\n'), 'windows-1252')],
  ['Mac Roman', (text) => singleByte(text.replaceAll('\n', '\r'), 'macintosh')],
];

const PLAIN_ROW = 'Beef stew,Slow cooked with onions and a little thyme,19\n';
const decoded = async (bytes) => (await decodeText(bytes)).replace(/\r\n?/g, '\n');

describe.each(SAVES)('%s', (_, save) => {
  test.each([
    ['Pie 5', { name: 'Pie', price: 5 }],
    ['Crème brûlée 8', { name: 'Crème brûlée', price: 8 }],
    ['Nom;Prix\nSoupe;8,90 €', { name: 'Soupe', price: 8.9 }],
  ])('a file as small as %j is read', async (text, item) => {
    expect((await readMenuFile(save(text))).items).toEqual([item]);
  });

  test.each(['Rosé', 'Chef’s salad', '“Famous” wings', 'Soup for 5 €', 'Steak at 130°'])(
    '%s survives as the first or last of 500 plain rows',
    async (name) => {
      const [row, rest] = [`${name},Good,5\n`, PLAIN_ROW.repeat(500)];
      for (const text of [row + rest, rest + row]) expect(await decoded(save(text))).toBe(text);
    },
  );
});

test.each([
  ['UTF-8', 'utf8'],
  ['Windows-1252', 'latin1'],
])('in %s, one accent at the very end of the largest file is read', async (_, encoding) => {
  const rows = Math.floor((MAX_MEGABYTES * MEGABYTE) / PLAIN_ROW.length) - 1;
  const text = await decodeText(Buffer.from(`${PLAIN_ROW.repeat(rows)}Rosé,Dry,9`, encoding));
  expect(text.slice(-10)).toBe('Rosé,Dry,9');
});

// Two encodings give these bytes a meaning, and jschardet chooses the wrong one.
test.each([
  ['two lines of Mac Roman', 'Name,Price\rJalapeño poppers,7', 'macintosh', 2],
  [
    'Mac Roman with CRLF',
    `Name,About,Price\r\n${PLAIN_ROW.repeat(400)}Döner,Good,5`,
    'macintosh',
    402,
  ],
  ['one line of Windows-1252', 'Café 5', 'windows-1252', 1],
  [
    'Mac Roman with LF',
    `Name,About,Price\n${PLAIN_ROW.repeat(30)}Café,Good,5\nRosé,Dry,9`,
    'macintosh',
    32,
  ],
  ['Windows-1252 that starts like a font file', 'OTTO Rosé 12', 'windows-1252', 1],
])('%s gets one warning that names the cause', async (_, text, encoding, line) => {
  const { warnings } = await readMenuFile(singleByte(text, encoding));
  expect(warnings).toMatchObject([{ line, reason: { code: 'garbled_letters' } }]);
});

test.each([
  ['Chef’s salad', 'windows-1252', 'macintosh'],
  ['Saint-Émilion', 'windows-1252', 'macintosh'],
  ...['DAVE’S RIBS', '“Famous” wings', 'Éclair', 'México', 'Soup for 5 €'].map((name) => [
    name,
    'macintosh',
    'windows-1252',
  ]),
])('%s, saved as %s and taken for %s, is warned of', async (name, saved, taken) => {
  const garbled = new TextDecoder(taken).decode(singleByte(name, saved));
  const { warnings } = await readMenuFile(Buffer.from(`Name,Price\n${garbled},9`));
  expect(warnings).toMatchObject([{ line: 2, reason: { code: 'garbled_letters' } }]);
});

test.each(['BMT sub', 'OTTO Rosé', 'MZ special', 'ID3 IPA'])(
  'a UTF-8 list that starts with %s, as another format does, is read',
  async (name) => {
    const { items } = await readMenuFile(Buffer.from(`${name} 12\nSoup of the day 8\n`));
    expect(items[0]).toEqual({ name, price: 12 });
  },
);

test.each([
  'Saint-Émilion',
  'L’Étoile',
  'lemon–herb',
  'Coke™ float',
  'Žilavka',
  'Pošip',
  'Phở',
  'Anís del país',
  'Café París',
  'Luís Pato',
  'CAMARÕES',
  'CRÈME BRÛLÉE',
  '« Le burger »',
])('%s is not taken for garbled', async (name) => {
  expect((await readMenuFile(Buffer.from(`Name,Price\n${name},9`))).warnings).toEqual([]);
});

test('letters outside Western Europe are read from any Unicode file', async () => {
  const text = 'Name,Price\nPhở,9\nБорщ,8\n寿司,12';
  for (const [, save] of SAVES.filter(([name]) => name.startsWith('UTF')))
    expect(await decoded(save(text))).toBe(text);
});

test('pasted text is taken as it is, however it starts', () => {
  expect(openPastedText('OTTO Rosé 5').read().items).toEqual([{ name: 'OTTO Rosé', price: 5 }]);
});

test('pasted text has the size limit of a file, in bytes', async () => {
  expect(await refusalOf(() => openPastedText('é'.repeat(3 * MEGABYTE)))).toContain('than 5 MB');
});
