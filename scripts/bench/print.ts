import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { LANGUAGES } from '../../src/menu-reader/formats/scan/recogniser.ts';
import { contentOfFile } from '../../src/menu-reader/open-content.ts';
import { readContent } from '../../src/menu-reader/read-content.ts';
import { menuPage, pdfOf, photoOf, SUPPER, type Dish } from '../../tests/support/printed-files.ts';
import { printTools } from '../menu-check/print-tools.ts';
import { medians, ratio, timed, type Bench } from './measure.ts';

const PDF_ROUNDS = 15;
const PHOTO_ROUNDS = 5;
const PREFIXES = ['Country', 'Winter', 'Harbour', 'Garden', 'Sunday', 'Market', 'Village', 'House'];
const STYLES = ['Plate', 'Bowl', 'Special', 'Classic', 'Feast'];

/** No dish repeats, since a repeat is skipped. */
function longPdf(pages: number): Promise<Buffer> {
  const dishesOn = (page: number) =>
    SUPPER.map(([name, description, price]): Dish => [
      `${PREFIXES[page % PREFIXES.length]} ${name} ${STYLES[page % STYLES.length]}`,
      `${description}, from the farms and boats of our own county`,
      price,
    ]);
  return pdfOf(Array.from({ length: pages }, (_, page) => menuPage(dishesOn(page))));
}

/** Opening, layout and reading. */
const reading = (file: Buffer, pages: number) => () =>
  timed(async () => {
    const read = readContent(await contentOfFile(file, { tools: printTools }), []);
    const count = 'reading' in read ? read.reading.items.length : 0;
    if (count !== pages * SUPPER.length) throw new Error(`${count} items were read.`);
  });

const bareText = (file: Buffer) => () =>
  timed(async () => {
    const task = getDocument({ data: new Uint8Array(file), verbosity: 0 });
    const pdf = await task.promise;
    for (let page = 1; page <= pdf.numPages; page++)
      await (await pdf.getPage(page)).getTextContent();
    await task.destroy();
  });

/** Tesseract with the same languages, from its start to its end, on the file as it is. */
const bareOcr = (file: Buffer) => () =>
  timed(async () => {
    const worker = await printTools.startTesseract(LANGUAGES, { cacheMethod: 'none' });
    await worker.recognize(file);
    await worker.terminate();
  });

export const benchPrint: Bench = async () => {
  const [long, short] = [await longPdf(40), await longPdf(4)];
  const photo = await photoOf(menuPage(), { turn: 2, longSide: 3000 });
  const [whole = NaN, few = NaN, bare = NaN] = await medians(
    PDF_ROUNDS,
    reading(long, 40),
    reading(short, 4),
    bareText(long),
  );
  return [
    ratio('Reading a PDF of 40 pages, against 4', [whole, few], 12),
    ratio('Reading a PDF of 40 pages, against pdfjs’s bare text', [whole, bare], 2),
    ratio(
      'Reading a photo, against bare OCR',
      await medians(PHOTO_ROUNDS, reading(photo, 1), bareOcr(photo)),
      1.5,
    ),
  ];
};
