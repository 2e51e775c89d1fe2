// A PDF's page that must be read as a picture: a scan, type turned into outlines, or a font whose
// codes are not its letters.
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { Page } from '../pages.ts';
import { scaled, type Picture } from '../scan/picture.ts';

/** Fewer may be a stamp, a header or a note, laid over a picture of the menu. */
const MIN_CHARACTERS = 250;
/** A smaller picture is a logo. */
const MIN_PICTURE_SHARE = 0.1;
/** That its outline takes, roughly. A border or a rule takes no more than a letter or two. */
const NUMBERS_IN_A_LETTER = 60;
const MIN_OUTLINED_LETTERS = 25;
const SURE = 0.75;
const MIN_NEW_WORDS = 4;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Whether the page may show words that its text layer lacks. It costs nothing on a page of text. */
export async function mayHideWords(source: PDFPageProxy, layer: Page): Promise<boolean> {
  const text = layer.spans.map((span) => span.text).join('');
  if (isGarbled(text)) return true;
  const characters = count(text, /[\p{L}\d]/gu);
  if (characters >= MIN_CHARACTERS) return false;
  const { pictureArea, outlineNumbers } = await paintedOn(source);
  return (
    pictureArea >= MIN_PICTURE_SHARE * layer.width * layer.height ||
    outlineNumbers / NUMBERS_IN_A_LETTER >= Math.max(MIN_OUTLINED_LETTERS, characters / 2)
  );
}

async function paintedOn(source: PDFPageProxy) {
  const { OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const pictures = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const { fnArray, argsArray } = await source.getOperatorList();
  let [pictureArea, outlineNumbers] = [0, 0];
  // A picture fills the unit square, whose area is all that matters of each transform.
  let unitArea = 1;
  const saved: number[] = [];
  const areaOf = ([a = 1, b = 0, c = 0, d = 1]: number[]) => Math.abs(a * d - b * c);
  for (const [index, operator] of fnArray.entries()) {
    const args: unknown = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(unitArea);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd)
      unitArea = saved.pop() ?? 1;
    else if (operator === OPS.transform) unitArea *= areaOf(args as number[]);
    else if (operator === OPS.paintFormXObjectBegin)
      unitArea *= areaOf((args as [number[] | null])[0] ?? []);
    else if (pictures.includes(operator)) pictureArea += unitArea;
    // Many small masks drawn as one, as a compressed scan has its letters.
    else if (operator === OPS.paintImageMaskXObjectGroup) pictureArea = Infinity;
    else if (operator === OPS.constructPath)
      outlineNumbers += (args as [number, [number[] | null]])[1][0]?.length ?? 0;
  }
  return { pictureArea, outlineNumbers };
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

interface Drawn {
  canvas: HTMLCanvasElement;
  context: CanvasRenderingContext2D;
}

/** pdfjs gives its factory no type. */
interface Canvases {
  create: (width: number, height: number) => Drawn;
  destroy: (drawn: Drawn) => void;
}

export async function pictureOfPage(
  file: PDFDocumentProxy,
  source: PDFPageProxy,
  scale: number,
  rotation?: number,
): Promise<Picture> {
  const viewport = source.getViewport({ scale, rotation });
  const { width, height } = scaled(viewport, 1);
  const canvases = file.canvasFactory as Canvases;
  const drawn = canvases.create(width, height);
  try {
    await source.render({ canvas: drawn.canvas, viewport }).promise;
    return { width, height, data: drawn.context.getImageData(0, 0, width, height).data };
  } finally {
    canvases.destroy(drawn);
  }
}
