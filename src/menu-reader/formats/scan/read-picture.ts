// The way from a picture of a page to its words:
//
//   ink, dark and light → blots → the page's slant → phrases → a strip of each → Tesseract
import memoize from 'memoize';
import type { Page, Span } from '../pages.ts';
import type { Picture } from './picture.ts';
import type { PrintedPhrase } from './printed-phrases.ts';
import { readPhrase } from './read-phrase.ts';
import type { Recogniser } from './recogniser.ts';
import { setStraight, type LaidOut } from './set-straight.ts';
import { straightened, type View } from './slant.ts';

export interface Scan {
  page: Page;
  /** Straightened as the page is. */
  picture: () => Picture;
}

type Read = (phrase: PrintedPhrase, view: View) => Promise<Span[]>;

const SAMPLE_PHRASES = 3;
const SAMPLE_LETTERS = 14;
const DOUBTFUL = 0.7;
/** Text on its head is never read with this confidence. */
const SURELY_UPRIGHT = 0.8;
/** Below these, what was not surely text is taken for an ornament or a fleck. */
const MIN_CONFIDENCE = { words: 0.55, figures: 0.3, scrap: 0.85 };

export async function readPicture(
  picture: Picture,
  ocr: Recogniser,
  onProgress: (done: number) => void,
): Promise<Scan> {
  // The phrases that tell which way is up are not read again.
  const read: Read = memoize((phrase, view) => readPhrase(phrase, view, ocr));
  const { view, phrases } = await rightWayUp(picture, read);
  const spans: Span[] = [];
  for (const [index, phrase] of phrases.entries()) {
    onProgress(index / phrases.length);
    const words = await read(phrase, view);
    if (phrase.isSurelyText || isLegible(words)) spans.push(...withDoubt(words, phrase));
  }
  const page: Page = { width: view.width, height: view.height, spans, isScanned: true };
  return { page, picture: () => straightened(picture, view) };
}

async function rightWayUp(picture: Picture, read: Read): Promise<LaidOut> {
  const { straight, turnedRound } = setStraight(picture);
  const sureness = await legibility(straight, read);
  if (sureness >= SURELY_UPRIGHT) return straight;
  const turned = turnedRound();
  const surenessTurned = await legibility(turned, read);
  const better = surenessTurned > sureness ? turned : straight;
  const hasText =
    Math.max(sureness, surenessTurned) >= MIN_CONFIDENCE.words ||
    better.phrases.filter(({ isSurelyText }) => isSurelyText).length > SAMPLE_PHRASES;
  // A picture of a dish is full of shapes that would take long to read as nothing.
  return hasText ? better : { ...better, phrases: [] };
}

/** How well a few phrases of some length read this way up. */
async function legibility({ view, phrases }: LaidOut, read: Read): Promise<number> {
  const unfitness = ({ letters, isSurelyText }: PrintedPhrase) =>
    Math.abs(letters.length - SAMPLE_LETTERS) + (isSurelyText ? 0 : SAMPLE_LETTERS);
  const sample = phrases.toSorted((a, b) => unfitness(a) - unfitness(b)).slice(0, SAMPLE_PHRASES);
  const words = await Promise.all(sample.map((phrase) => read(phrase, view)));
  return confidenceOf(words.flat());
}

/** A lone shape on rough ground may be no figure at all, however like one it is. */
function withDoubt(words: Span[], { isClean, letters }: PrintedPhrase): Span[] {
  if (isClean || letters.length > 2) return words;
  return words.map((word) => ({ ...word, confidence: Math.min(word.confidence ?? 0, DOUBTFUL) }));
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
