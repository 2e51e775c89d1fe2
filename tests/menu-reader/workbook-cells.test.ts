import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbookSheets } from '../../src/menu-reader/formats/workbook.ts';
import { workbook } from '../support/workbook.ts';
import { refusalOf } from '../support/menu-file-words.ts';

const sheet = (cells) => `<worksheet><sheetData><row>${cells}</row></sheetData></worksheet>`;
const cellsOf = async (xml, parts) =>
  (await workbookSheets(workbook({ Menu: xml }, parts)))[0].rows[0].cells;

const sharedStrings = `<sst><si/><si><r><t>Fish </t></r><r><t>&amp; chips</t></r><rPh><t>aid</t></rPh></si></sst>`;

test.each([
  ['a shared string in two fonts', '<c t="s"><v>1</v></c>', ['Fish & chips']],
  ['an escaped line break', '<c t="inlineStr"><is><t>a_x000D_b</t></is></c>', ['a b']],
  [
    'a formula’s result',
    '<c><f>4+4.5</f><v>8.5</v></c><c t="str"><f>A1</f><v>x</v></c>',
    ['8.5', 'x'],
  ],
  ['a formula’s error', '<c t="e"><v>#N/A</v></c><c><v>1</v></c>', ['', '1']],
  ['a tick box', '<c t="b"><v>1</v></c><c t="b"><v>0</v></c>', ['true', 'false']],
  ['a date in words', '<c t="d"><v>2027-03-14T00:00:00</v></c>', ['2027-03-14']],
  ['a gap, and no address', '<c r="B1"><v>1</v></c><c><v>2</v></c>', ['', '1', '2']],
  ['prefixed names', '<x:c r="A1"><x:v>1</x:v></x:c>', ['1']],
])('%s', async (_, cells, texts) => {
  expect(await cellsOf(sheet(cells), { sharedStrings })).toEqual(texts);
});

async function formatted(format, properties) {
  const isOwn = typeof format === 'string';
  const styles = `<styleSheet>
    <numFmts>${isOwn ? `<numFmt numFmtId="164" formatCode='${format}'/>` : ''}</numFmts>
    <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="${isOwn ? 164 : format}"><alignment/></xf></cellXfs>
  </styleSheet>`;
  return (await cellsOf(sheet('<c s="1"><v>46460.5</v></c>'), { styles, properties }))[0];
}

test.each([14, 22, 'dd/mm/yyyy', '[$-409]mmmm d, yyyy;@', 'yyyy-mm-dd h:mm:ss.000'])(
  'a number in the format %s is a date',
  async (format) => expect(await formatted(format)).toBe('2027-03-14'),
);

test.each([0, 44, 'General', '#,##0.00 "USD"', '[$USD] 0.00;[Red]-0', 'General\\ \\d', '0.00 DM'])(
  'a number in the format %s is a number',
  async (format) => expect(await formatted(format)).toBe('46460.5'),
);

test('an old Mac workbook counts its days from 1904', async () => {
  expect(await formatted(14, 'date1904="1"')).toBe('2031-03-15');
});

test('a tab that holds only a chart, or nothing, has no rows', async () => {
  const parts = unzipSync(
    workbook({ Chart: [], Blank: '<worksheet><sheetData/></worksheet>', Menu: [['Soup']] }),
  );
  const links = 'xl/_rels/workbook.xml.rels';
  parts[links] = strToU8(strFromU8(parts[links]).replace('/worksheet"', '/chartsheet"'));
  const sheets = await workbookSheets(zipSync(parts));
  expect(sheets.map(({ rows }) => rows)).toEqual([[], [], [{ line: 1, cells: ['Soup'] }]]);
});

test.each([
  ['a sheet that breaks off', () => workbook({ Menu: sheet('<c><v>1</v></c>').slice(0, -24) })],
  ['a string that is missing', () => workbook({ Menu: sheet('<c t="s"><v>0</v></c>') })],
  ['a download that broke off', () => workbook({ Menu: [['Name'], ['Soup']] }).slice(0, -300)],
])('%s is refused, and not read in part', async (_, content) => {
  expect(await refusalOf(() => workbookSheets(content()))).toContain('cannot be opened');
});
