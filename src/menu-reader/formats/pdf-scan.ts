// A PDF's page that must be read as a picture: a scan, type turned into outlines, or a font whose
// codes are not its letters.
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { BaseCanvasFactory } from 'pdfjs-dist/types/src/display/canvas_factory.js';
import type { Page } from './pages.ts';
import { scaled, type Picture } from './scan/picture.ts';

/** Fewer may be a stamp, a header or a note, laid over a picture of the menu. */
const MIN_CHARACTERS = 250;
/** A line of type in outlines takes more numbers than this. A border or a rule takes far fewer. */
const MIN_OUTLINE_NUMBERS = 1500;
const SURE = 0.75;
const MIN_NEW_WORDS = 4;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Whether the page may show words that its text layer lacks. It costs nothing on a page of text. */
export async function mayHideWords(source: PDFPageProxy, layer: Page): Promise<boolean> {
  const text = layer.spans.map((span) => span.text).join('');
  if (isGarbled(text)) return true;
  if (count(text, /[\p{L}\d]/gu) >= MIN_CHARACTERS) return false;

  const { OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const pictures = [
    OPS.paintImageXObject,
    OPS.paintInlineImageXObject,
    OPS.paintImageMaskXObject,
    OPS.paintImageMaskXObjectGroup,
  ];
  const { fnArray, argsArray } = await source.getOperatorList();
  let outlines = 0;
  for (const [index, operator] of fnArray.entries()) {
    if (pictures.includes(operator)) return true;
    if (operator !== OPS.constructPath) continue;
    const [, [path]] = argsArray[index] as [number, [ArrayLike<number> | null]];
    outlines += path?.length ?? 0;
  }
  return outlines >= MIN_OUTLINE_NUMBERS;
}

/** Codes that are no letters, or letters with too few vowels to be words. */
function isGarbled(text: string): boolean {
  const plain = text.normalize('NFD').replace(/[\s.…·_\-\p{M}]/gu, '');
  const latin = count(plain, /[a-z]/gi);
  return (
    count(plain, /[^\p{L}\d,$€£/]/gu) > 0.3 * plain.length ||
    (latin >= 40 && count(plain, /[aeiouy]/gi) < 0.25 * latin)
  );
}

/** Whether much of what was surely read in the picture is missing from the text layer. */
export function saysMore(scan: Page, layer: Page): boolean {
  const letters = (text: string) => text.normalize('NFKD').replace(/\P{L}/gu, '').toLowerCase();
  const known = letters(layer.spans.map(({ text }) => text).join(''));
  const words = scan.spans
    .filter(({ confidence = 0 }) => confidence >= SURE)
    .map(({ text }) => letters(text))
    .filter((word) => word.length >= 3);
  const added = words.filter((word) => !known.includes(word)).length;
  return added >= Math.max(known === '' ? 1 : MIN_NEW_WORDS, words.length / 3);
}

export async function pictureOfPage(
  file: PDFDocumentProxy,
  source: PDFPageProxy,
  scale: number,
): Promise<Picture> {
  const viewport = source.getViewport({ scale });
  const { width, height } = scaled(viewport, 1);
  const canvases = file.canvasFactory as BaseCanvasFactory;
  const drawn = canvases.create(width, height) as {
    canvas: HTMLCanvasElement;
    context: CanvasRenderingContext2D;
  };
  try {
    await source.render({ canvas: drawn.canvas, viewport }).promise;
    return { width, height, data: drawn.context.getImageData(0, 0, width, height).data };
  } finally {
    canvases.destroy(drawn);
  }
}
