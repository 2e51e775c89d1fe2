import type { PDFDocumentProxy } from 'pdfjs-dist';
import { MenuFileError } from '../refusal.ts';
import type { Format, Opening } from './format.ts';
import { refuseIfTooManyPages } from './limits.ts';
import type { Page } from './pages.ts';
import { drawingsOf, mayHoldChart } from './pdf/pdf-drawings.ts';
import { withPdf } from './pdf/pdf-file.ts';
import { mayHideWords, pictureOfPage, saysMore } from './pdf/pdf-scan.ts';
import { textOfPage } from './pdf/pdf-text.ts';
import { MAX_PIXELS, scaleToShow } from './scan/picture.ts';
import { readPicture } from './scan/read-picture.ts';
import { Recogniser } from './scan/recogniser.ts';
import { openingOf } from './signature.ts';

export const pdf: Format = {
  // Readers allow a line or two of something else before it.
  recognises: (bytes) => /^\W*%PDF|^%PDF-\d\.\d/m.test(openingOf(bytes)),
  isPrinted: true,
  async open(bytes, opening) {
    const pages = await withPdf(bytes, opening.tools, (file) => pagesOf(file, opening));
    return { holds: 'pages', pages };
  },
};

async function pagesOf(file: PDFDocumentProxy, opening: Opening): Promise<Page[]> {
  refuseIfTooManyPages(file.numPages);
  const ocr = opening.tools && new Recogniser(opening.tools);
  try {
    const pages: Page[] = [];
    for (let number = 1; number <= file.numPages; number++)
      pages.push(await readPage(file, number, ocr, opening));
    return pages;
  } finally {
    await ocr?.stop();
  }
}

async function readPage(
  file: PDFDocumentProxy,
  number: number,
  ocr: Recogniser | undefined,
  { onProgress, onPicture }: Opening,
): Promise<Page> {
  const report = (done: number) => onProgress?.({ page: number, pages: file.numPages, done });
  report(0);
  const source = await file.getPage(number);
  try {
    const layer = await textOfPage(source);
    if (await mayHideWords(source, layer)) {
      if (!ocr) throw new MenuFileError({ code: 'reader_not_loaded' });
      const scale = Math.sqrt(MAX_PIXELS / (layer.width * layer.height));
      const scan = await readPicture(await pictureOfPage(file, source, scale), ocr, report);
      if (saysMore(scan.page, layer)) {
        await onPicture?.(scan.picture());
        return scan.page;
      }
    }
    await onPicture?.(await pictureOfPage(file, source, scaleToShow(layer), layer.rotation));
    return mayHoldChart(layer)
      ? { ...layer, drawings: await drawingsOf(source, layer.rotation) }
      : layer;
  } finally {
    source.cleanup();
  }
}
