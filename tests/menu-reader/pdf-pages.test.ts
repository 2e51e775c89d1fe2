import { Page, Text, View } from '@react-pdf/renderer';
import { createElement as h } from 'react';
import { expect, test } from 'vitest';
import { printTools as tools } from '../../scripts/menu-check/print-tools.ts';
import { contentOfFile } from '../../src/menu-reader/open-content.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import {
  blankPage,
  menuPage,
  pdfOf,
  photoOf,
  scannedPage,
  SUPPER,
} from '../support/printed-files.ts';

const textOf = ({ spans }) => spans.map(({ text }) => text).join(' ');

test('a PDF with text is read without Tesseract, at 40 pages and 25 MB too', async () => {
  const pdf = await pdfOf([blankPage(), ...Array.from({ length: 39 }, () => menuPage())]);
  const heavy = Buffer.concat([pdf, Buffer.alloc(25 * 1024 * 1024, '\n')]);
  const startTesseract = () => Promise.reject(new Error('It is not needed.'));
  const { pages } = await contentOfFile(heavy, { tools: { ...tools, startTesseract } });
  expect(pages).toHaveLength(40);
  expect(textOf(pages[39])).toContain('Jamón Croquetas 9.50');
});

test('a page of few words and a logo is not taken for a scan', async () => {
  const pdf = await pdfOf([scannedPage(await photoOf(), 'Set menu 35', '20%')]);
  const startTesseract = () => Promise.reject(new Error('It is not needed.'));
  const { pages } = await contentOfFile(pdf, { tools: { ...tools, startTesseract } });
  expect(pages.map(textOf)).toEqual(['Set menu 35']);
});

test('each page is read from its text or from its picture, whichever holds its words', async () => {
  const scan = await photoOf();
  const blank = await photoOf(blankPage());
  const pdf = await pdfOf([
    menuPage(),
    scannedPage(scan),
    scannedPage(scan, 'Scanned with a phone'),
    scannedPage(blank, 'Welcome to our table'),
  ]);
  const pictures = [];
  const onPicture = async (picture) => void pictures.push(picture);
  const { pages } = await contentOfFile(pdf, { tools, onPicture });

  expect(pages.map(({ isScanned }) => isScanned)).toEqual([undefined, true, true, undefined]);
  for (const page of pages.slice(0, 3)) expect(textOf(page)).toContain('Roast Chicken');
  expect(textOf(pages[3])).toBe('Welcome to our table');
  expect(pictures.map(({ height }) => height)).toEqual([1600, 1600, 1600, 1600]);
});

/** Helvetica's letters are drawn as they should be, but their codes stand for `offset` further on. */
function garbledPdf(offset) {
  const lines = ['Roast Chicken 18', 'Grilled Sardines 11', 'Mushroom Pie 16', 'Apple Crumble 8'];
  const stream = (text) => `<< /Length ${text.length} >> stream\n${text}\nendstream`;
  const first = (0x41 + offset).toString(16).padStart(4, '0');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 420 595] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    stream(`BT /F 14 Tf 24 TL 40 540 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`),
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding /ToUnicode 6 0 R >>',
    stream(
      `1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <41> <7a> <${first}> endbfrange`,
    ),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj ${object} endobj`).join('\n');
  return Buffer.from(`%PDF-1.4\n${body}\ntrailer << /Root 1 0 R >>`);
}

test.each([
  ['other letters', 1],
  ['private characters', 0xe000],
])('a page whose codes are %s is read from its picture', async (_, offset) => {
  const [page] = (await contentOfFile(garbledPdf(offset), { tools })).pages;
  expect(page.isScanned).toBe(true);
  expect(textOf(page)).toContain('Grilled Sardines 11');
});

const pricedNames = ({ items }) => items.map(({ name, price }) => [name, price]);

test.each([90, 180, 270])('a menu laid at %i° on its page is read upright', async (angle) => {
  const { children } = menuPage().props;
  const style = { width: 400, height: 400, fontSize: 12, transform: `rotate(${angle}deg)` };
  const pdf = await pdfOf([
    h(Page, { size: 'A4', style: { padding: 80 } }, h(View, { style }, ...children)),
  ]);
  expect(pricedNames(await readMenuFile(pdf))).toEqual(
    SUPPER.map(([name, , price]) => [name, Number(price)]),
  );
});

test('spaced capitals keep the spaces that were typed, and no others', async () => {
  const dishes = SUPPER.map(([name, , price]) => [name.toUpperCase(), Number(price)]);
  const lines = dishes.map(([name, price]) =>
    h(
      View,
      { style: { flexDirection: 'row', justifyContent: 'space-between', margin: 6 } },
      h(Text, { style: { letterSpacing: 1.6 } }, name),
      h(Text, {}, price),
    ),
  );
  const pdf = await pdfOf([
    h(Page, { size: 'A5', style: { padding: 40, fontSize: 12 } }, ...lines),
  ]);
  expect(pricedNames(await readMenuFile(pdf))).toEqual(dishes);
});
