import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { wordDocument } from '../../src/menu-reader/formats/word-document.ts';
import {
  cell,
  heading,
  numbered,
  paragraph,
  run,
  styled,
  table,
  textBox,
  wordFile,
} from '../support/word-files.ts';
import { ALLERGEN_KEY, linesThat, textsOf } from './flows.ts';

const open = (bytes) => wordDocument.open(bytes, {});
const blocksOf = async (blocks, extras?) => (await open(wordFile(blocks, extras))).blocks;
const read = async (...blocks) => textsOf(await blocksOf(blocks));
const bold = (text) => run(text, { bold: true });
const raised = (text) => run(text, { raised: true });

describe('a Word file’s lines', () => {
  test('keep their type, with neighbours of one type joined', async () => {
    const line = paragraph(
      bold('Leek'),
      ' ',
      bold('soup'),
      run('\twith cream', { italic: true, size: 9 }),
    );
    expect(await blocksOf([line])).toEqual([
      {
        runs: [
          { text: 'Leek soup\t', font: 'Georgia bold', size: 11 },
          { text: 'with cream', font: 'Georgia italic', size: 9 },
        ],
      },
    ]);
  });

  test('take type from their styles, unless it was changed by hand', async () => {
    const styles =
      '<w:style w:styleId="D" w:customStyle="1"><w:name w:val="Dish"/><w:basedOn w:val="D"/><w:rPr><w:b/></w:rPr></w:style>';
    const lines = [heading('Soups', 2), styled('D', 'Leek ', run('with cream', { bold: false }))];
    const [title, dish] = await blocksOf(lines, { styles });
    expect(title).toEqual({
      heading: 2,
      runs: [{ text: 'Soups', font: 'Georgia bold', size: 14 }],
    });
    expect(dish.runs.map(({ font }) => font)).toEqual(['Georgia bold Dish', 'Georgia Dish']);
  });

  test('end at soft breaks, and stand apart after blank ones', async () => {
    const blocks = await blocksOf(['Soup      7\nwith cream', '', 'Stew\t\t9\n\nPie 8']);
    expect(textsOf(blocks)).toEqual(['Soup\t7', 'with cream', 'Stew\t9', 'Pie 8']);
    expect(linesThat('isApart', blocks)).toEqual(['Stew\t9', 'Pie 8']);
  });

  test.each([
    [['Paella', raised('1,'), raised('3'), ' 14'], 'Paella (1,3) 14'],
    [['Paella 14', raised('12')], 'Paella 14 (12)'],
    [['Paella', raised('(GF)'), '14'], 'Paella (GF) 14'],
    [['Paella $14', raised('50')], 'Paella $14.50'],
    [['Paella ', raised('$'), '14'], 'Paella $14'],
    [['5', raised('th'), ' Street wings'], '5th Street wings'],
  ])('set superscripts down: %#', async (runs, text) => {
    expect(await read(paragraph(...runs))).toEqual([text]);
  });

  test('leave out deletions and old prices, and set a struck dish aside', async () => {
    const blocks = await blocksOf([
      paragraph(
        'Soup ',
        '<w:del><w:r><w:delText>6</w:delText></w:r></w:del>',
        `<w:ins>${run('7')}</w:ins>`,
      ),
      paragraph('Stew ', run('12', { struck: true }), ' 9'),
      paragraph(run('Pie 8', { struck: true })),
    ]);
    expect(textsOf(blocks)).toEqual(['Soup 7', 'Stew 9', 'Pie 8']);
    expect(linesThat('isFurniture', blocks)).toEqual(['Pie 8']);
  });

  test('include a text box once, a link and a field', async () => {
    const link = `<w:hyperlink r:id="rId9" w:anchor="top">${run('Stew')}</w:hyperlink>`;
    const field = `<w:fldSimple w:instr="REF price">${run('9')}</w:fldSimple>`;
    const line = paragraph(link, '<w:r><w:ptab w:alignment="right"/></w:r>', field);
    expect(await read(textBox(['Soup 7']), line)).toEqual(['Soup 7', 'Stew\t9']);
  });

  test('include the header and footer as furniture, and a footnote beside its dish', async () => {
    const blocks = await blocksOf(
      [paragraph('Tart', '<w:r><w:footnoteReference w:id="1"/></w:r>', ' 7')],
      { header: ['The Larch'], footer: ['V = vegan'], footnotes: ['Contains nuts'] },
    );
    expect(textsOf(blocks)[1]).toBe('Tart (Contains nuts) 7');
    expect(linesThat('isFurniture', blocks)).toEqual(['The Larch', 'V = vegan', 'Contains nuts']);
  });

  test('have a list’s numbers only in a key to allergens', async () => {
    const texts = await read(numbered('Soup 7'), '', ...ALLERGEN_KEY.map(numbered));
    expect([texts[0], texts[1], texts[7]]).toEqual(['Soup 7', '1. Gluten', '7. Milk']);
  });
});

describe('a Word file’s table', () => {
  test('of data keeps its columns through merged cells', async () => {
    const rows = [
      ['Dish', 'Allergens', 'Price'],
      [cell(['Soups'], { columns: 3 })],
      [cell(['Leek', 'with cream']), cell(['Milk'], { merge: 'restart' }), '7'],
      ['Onion', cell([''], { merge: 'continue' }), '8'],
      ['<w:trPr><w:gridBefore w:val="2"/></w:trPr>', '9'],
    ];
    expect(await read(table(rows))).toEqual([
      [
        ['Dish', 'Allergens', 'Price'],
        ['Soups', '', ''],
        ['Leek\nwith cream', 'Milk', '7'],
        ['Onion', 'Milk', '8'],
        ['', '', '9'],
      ],
    ]);
  });

  test('has its ticks, however they were made, and doubts a picture', async () => {
    const box = (value, shown) =>
      paragraph(
        `<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="${value}"/></w14:checkbox></w:sdtPr><w:sdtContent>${run(shown)}</w:sdtContent></w:sdt>`,
      );
    const marks = [
      paragraph(run('ü', { face: 'Wingdings' })),
      paragraph('<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>'),
      box(1, '☒'),
      box(0, '☐'),
      paragraph('<w:r><w:pict><v:shape><v:imagedata r:id="rId4"/></v:shape></w:pict></w:r>'),
    ];
    const [rows] = await read(table([['Dish', 'Milk'], ...marks.map((mark) => ['Soup', mark])]));
    expect(rows.map(([, mark]) => mark)).toEqual(['Milk', '✓', '✓', '✓', '', '?']);
  });

  test('that lays out the page is read column by column', async () => {
    const rows = [
      [cell(['Dinner'], { columns: 2 })],
      ['Soups', 'Pies'],
      [cell(['Leek 7', 'Onion 8']), cell(['Pork 9', 'Game 11'])],
    ];
    expect((await read(table(rows))).join('|')).toBe(
      'Dinner|Soups|Leek 7|Onion 8|Pies|Pork 9|Game 11',
    );
  });

  test('with dishes down one cell and prices down the next pairs them', async () => {
    const names = [
      paragraph(bold('Leek')),
      'with cream',
      paragraph(bold('Pea')),
      paragraph(bold('Onion')),
    ];
    expect(await read(table([[cell(names), cell(['7', '8', '9'])]]))).toEqual([
      'Leek\t7',
      'with cream',
      'Pea\t8',
      'Onion\t9',
    ]);
  });

  test('of two lists side by side is two tables', async () => {
    const rows = [
      ['Leek', '7', '', 'Pork', '9'],
      ['Onion', '8', '', 'Game', '11'],
    ];
    const tables = await read(table(rows));
    expect(tables.map((one) => one.flat().join(' '))).toEqual(['Leek 7 Onion 8', 'Pork 9 Game 11']);
  });
});

describe('an archive', () => {
  const refusal = (code) => ({ refusal: { code } });

  test('is a Word file by the names in it', () => {
    const workbook = zipSync({ 'xl/workbook.xml': strToU8('word/document.xml') });
    const files = [wordFile(['Soup 7']), workbook, strToU8('word/document.xml')];
    expect(files.map(wordDocument.recognises)).toEqual([true, false, false]);
  });

  test('that is cut short, or holds no document, is damaged', async () => {
    const files = [
      wordFile(['Soup 7']).slice(0, 120),
      zipSync({ 'word/document.xml': strToU8('Soup 7') }),
    ];
    for (const bytes of files) {
      expect(wordDocument.recognises(bytes)).toBe(true);
      await expect(open(bytes)).rejects.toMatchObject(refusal('damaged_document'));
    }
  });

  test('that unpacks past the limit is refused', async () => {
    const bytes = zipSync({ 'word/document.xml': new Uint8Array(51 * 1024 * 1024) }, { level: 1 });
    await expect(open(bytes)).rejects.toMatchObject(refusal('document_too_large_unpacked'));
  });
});
