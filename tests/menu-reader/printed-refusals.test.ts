import sharp from 'sharp';
import { expect, test } from 'vitest';
import { printTools } from '../../scripts/menu-check/print-tools.ts';
import { contentOfFiles } from '../../src/menu-reader/open-content.ts';
import { refusalOf } from '../support/menu-file-words.ts';
import { blankPage, menuPage, pdfOf, photoOf, scannedPage } from '../support/printed-files.ts';

const refusalOfFiles = (files, tools = printTools) =>
  refusalOf(() =>
    contentOfFiles(
      files.map((bytes) => new Blob([bytes])),
      { tools },
    ),
  );

const PHOTO = await photoOf();
const HEIC = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
const padded = (start, megabytes) => Buffer.concat([start, Buffer.alloc(megabytes * 2 ** 20, 'x')]);
const officeFile = (part) =>
  Buffer.concat([
    Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    Buffer.alloc(1016),
    Buffer.from(part, 'utf16le'),
  ]);

/** Only its header says so, so it is refused before it is decoded or not at all. */
async function hugePng() {
  const png = await sharp(PHOTO).resize(8).png().toBuffer();
  for (const at of [16, 20]) png.writeUInt32BE(9000, at);
  return png;
}

test.each([
  ['PDF is locked with a password', async () => [await pdfOf([menuPage()], 'secret')]],
  ['file is locked with a password', () => [officeFile('EncryptedPackage')]],
  ['Save it as docx or xlsx', () => [officeFile('WordDocument')]],
  ['PDF is damaged', async () => [(await pdfOf([menuPage()])).subarray(0, 300)]],
  ['picture is damaged', () => [PHOTO.subarray(0, 10)]],
  ['picture is damaged', () => [PHOTO.subarray(0, PHOTO.length / 2)]],
  ['file is empty', () => ['']],
  ['No words could be read', async () => [await pdfOf([blankPage()])]],
  ['No words could be read', async () => [await photoOf(blankPage(), { isShaded: true })]],
  ['No words could be read', async () => [await sharp(PHOTO).resize(1, 1).toBuffer()]],
  ['HEIC', () => [HEIC]],
  ['HEIC', () => [PHOTO, HEIC]],
  ['larger than 50 MB', () => [padded(PHOTO, 50)]],
  ['larger than 5 MB', () => [padded(Buffer.from('Name,Price'), 60)]],
  ['more than 60 pages', async () => [await pdfOf(Array.from({ length: 61 }, blankPage))]],
  ['more than 60 pages', () => Array.from({ length: 61 }, () => PHOTO)],
  ['more than 80 megapixels', async () => [await hugePng()]],
  ['Only photos can be read together', () => [PHOTO, 'Soup 8']],
])('a refusal says: %s', async (cause, files) => {
  expect(await refusalOfFiles(await files())).toContain(cause);
});

const offline = () => Promise.reject(new Error('Offline'));
/** As tesseract.js does when a language fails to load. */
const neverStarts = (_, { errorHandler }) => new Promise(() => errorHandler('Offline'));

test.each([
  ['Tesseract', () => PHOTO, { startTesseract: offline }],
  ['a language', () => pdfOf([scannedPage(PHOTO)]), { startTesseract: neverStarts }],
  ['a font', () => pdfOf([scannedPage(PHOTO, 'Stamped')]), { fetchPdfPart: offline }],
])('when %s cannot be fetched, the file is not blamed', async (_, file, broken) => {
  const refusal = await refusalOfFiles([await file()], { ...printTools, ...broken });
  expect(refusal).toContain('Check your connection');
});
