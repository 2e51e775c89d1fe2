// The way from a picture of a page to its words:
//
//   ink, dark and light → blots → the page's slant → phrases → a strip of each → Tesseract
import type { Page, Span } from '../pages.ts';
import { blotsOf, type Blot } from './blots.ts';
import { slantOfColumns, slantOfRows } from './find-slant.ts';
import { inkOf } from './ink.ts';
import { heightOf, widthOf } from './glyphs.ts';
import { brightnessOf, negativeOf, type Picture } from './picture.ts';
import { printedPhrases, type PrintedPhrase } from './printed-phrases.ts';
import { median, quantile } from './quantile.ts';
import { readPhrase } from './read-phrase.ts';
import type { Recogniser } from './recogniser.ts';
import { straightened, upsideDown, viewOf, type Slant, type View } from './slant.ts';

export interface Scan {
  page: Page;
  /** Straightened as the page is. */
  picture: () => Picture;
}

interface LaidOut {
  view: View;
  phrases: PrintedPhrase[];
}

const SAMPLE_PHRASES = 3;
const SAMPLE_LETTERS = 14;
/** Text on its head is never read with this confidence. */
const SURELY_UPRIGHT = 0.8;
/** Below these, what was not surely text is taken for an ornament or a fleck. */
const MIN_CONFIDENCE = { words: 0.55, figures: 0.3, scrap: 0.85 };

export async function readPicture(
  picture: Picture,
  ocr: Recogniser,
  onProgress: (done: number) => void,
): Promise<Scan> {
  const brightness = brightnessOf(picture);
  const blots = [brightness, negativeOf(brightness)].flatMap((plane) => blotsOf(inkOf(plane)));
  const letters = likelyLetters(blots);
  const letterSize = median(letters.map(sideOf)) || 1;
  const laidOut = (slant: Slant) => {
    const view = viewOf(picture, slant);
    return { view, phrases: printedPhrases(blots, view, letterSize) };
  };

  const level = slantOfRows(picture, letters, letterSize);
  const lines = laidOut(level).phrases.filter((phrase) => phrase.letters.length > 1);
  const slant = slantOfColumns(picture, level, lines, letterSize);
  let { view, phrases } = laidOut(slant);
  const sureness = await legibility({ view, phrases }, ocr);
  if (sureness < SURELY_UPRIGHT) {
    const other = laidOut(upsideDown(slant));
    if ((await legibility(other, ocr)) > sureness) ({ view, phrases } = other);
  }

  const spans: Span[] = [];
  for (const [index, phrase] of phrases.entries()) {
    onProgress(index / phrases.length);
    const words = await readPhrase(phrase, view, ocr);
    if (phrase.isSurelyText || isLegible(words)) spans.push(...words);
  }
  const page: Page = { width: view.width, height: view.height, spans, isScanned: true };
  return { page, picture: () => straightened(picture, view) };
}

const sideOf = (blot: Blot) => Math.max(widthOf(blot), heightOf(blot));

/** Blots of a letter's shape, in the stronger ink of the page. */
function likelyLetters(blots: Blot[]): Blot[] {
  const shapely = blots.filter((blot) => {
    const side = sideOf(blot);
    return side >= 8 && blot.area > 0.12 * side ** 2 && blot.area < 0.65 * side ** 2;
  });
  const strong = quantile(
    shapely.map(({ depth }) => depth),
    0.9,
  );
  return shapely.filter(({ depth }) => depth > 0.45 * strong);
}

/** How well a few phrases of some length read this way up. */
async function legibility({ view, phrases }: LaidOut, ocr: Recogniser): Promise<number> {
  const unfitness = ({ letters, isSurelyText }: PrintedPhrase) =>
    Math.abs(letters.length - SAMPLE_LETTERS) + (isSurelyText ? 0 : SAMPLE_LETTERS);
  const sample = phrases.toSorted((a, b) => unfitness(a) - unfitness(b)).slice(0, SAMPLE_PHRASES);
  const words = await Promise.all(sample.map((phrase) => readPhrase(phrase, view, ocr)));
  return confidenceOf(words.flat());
}

function isLegible(words: Span[]): boolean {
  const text = words.map((word) => word.text).join('');
  const kind = /\p{L}{3}/u.test(text) ? 'words' : /\d/.test(text) ? 'figures' : 'scrap';
  return confidenceOf(words) >= MIN_CONFIDENCE[kind];
}

/** By the letter. */
function confidenceOf(words: Span[]): number {
  let [sum, letters] = [0, 0];
  for (const { text, confidence = 0 } of words) {
    sum += confidence * text.length;
    letters += text.length;
  }
  return sum / (letters || 1);
}
