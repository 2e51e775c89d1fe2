import type { Span } from '../pages.ts';
import { middleOf, type Glyph } from './glyphs.ts';
import { phraseOf, type Phrase } from './phrases.ts';
import { proofread, withAmountsWhole } from './proofread.ts';
import { median, quantile } from '../../quantile.ts';
import type { Recogniser, Word } from './recogniser.ts';
import type { View } from './slant.ts';
import { baselineOf, stripOf, strokeWidth, type Strip } from './strip.ts';

/** Shares of a type's size, in most faces. */
const CAPITAL_HEIGHT = 0.71;
const X_HEIGHT = 0.49;
const DESCENT = 0.2;
const TALL_LETTER = /[\p{Lu}\dbdfhkl]/u;
/** A word this far from its phrase's size is in a type of its own. */
const OTHER_SIZE = 1.3;

export async function readPhrase(phrase: Phrase, view: View, ocr: Recogniser): Promise<Span[]> {
  const strip = stripOf(phrase, view);
  const baseline = baselineOf(phrase);
  const found = withAmountsWhole(await ocr.wordsOf(strip), phrase, strip).map(withStrokesTold);
  // A lone figure is sometimes passed over, and found when only figures are looked for.
  if (found.length === 0) found.push({ text: '', confidence: 0, from: 0, to: strip.width });

  const words = [];
  for (const [index, first] of found.entries()) {
    const own = glyphsOfWord(phrase, strip, first, found[index - 1], found[index + 1]);
    const isAlone = found.length === 1 && phrase.letters.length <= 6;
    const read = own ? await proofread(first, own, isAlone, view, ocr) : first;
    const { left, right } = own ?? {
      left: strip.acrossPage(first.from),
      right: strip.acrossPage(first.to),
    };
    const rises = own?.letters.map((letter) => baseline(letter.left) - letter.top) ?? [];
    const stroke = strokeWidth(strip, left, right);
    const text = withTrueCase(read.text, rises);
    if (text) words.push({ ...read, text, left, right, stroke, size: sizeOf(text, rises) });
  }
  const usualSize =
    median(words.flatMap(({ size }) => size ?? [])) ||
    (phrase.bottom - phrase.top) / CAPITAL_HEIGHT;

  return words.map(({ text, confidence, left, right, stroke, size: own = usualSize }) => {
    const isOther = Math.max(own / usualSize, usualSize / own) > OTHER_SIZE;
    const size = isOther ? own : usualSize;
    const bottom = baseline((left + right) / 2) + DESCENT * size;
    const weight = stroke / size;
    return { text, size, font: '', weight, confidence, left, top: bottom - size, right, bottom };
  });
}

/** The l of "175ml" is a bare stroke, and a small comma loses its tail. What is around them tells. */
function withStrokesTold(word: Word, index: number, words: Word[]): Word {
  const text = word.text.replace(/(?<=\d)m[/|!1Ii](?![\p{L}\d])/u, 'ml');
  const goesOn = /^\p{Ll}/u.test(words[index + 1]?.text ?? '');
  return { ...word, text: goesOn ? text.replace(/(?<=\p{L}{4})\.$/u, ',') : text };
}

/** Tesseract's boxes are rough, so a word has all that lies nearer to it than to its neighbours. */
function glyphsOfWord(phrase: Phrase, strip: Strip, word: Word, before?: Word, after?: Word) {
  const left = before
    ? strip.acrossPage((Math.min(before.to, word.from) + word.from) / 2)
    : -Infinity;
  const right = after
    ? strip.acrossPage((Math.min(word.to, after.from) + after.from) / 2)
    : Infinity;
  const isOwn = (glyph: Glyph) => middleOf(glyph) >= left && middleOf(glyph) < right;
  const letters = phrase.letters.filter(isOwn);
  return letters.length > 0 ? phraseOf(phrase.ink, letters, phrase.dots.filter(isOwn)) : undefined;
}

/** Some capitals differ from their small letters only in height. */
function withTrueCase(text: string, rises: number[]): string {
  const isLow = (rises[0] ?? Infinity) < 0.8 * quantile(rises, 1);
  return isLow ? text.replace(/^[COSUVWXZ](?=\p{Ll})/u, (letter) => letter.toLowerCase()) : text;
}

/** By how far a word's letters rise above the line, and by which letters they are. */
function sizeOf(text: string, rises: number[]): number | undefined {
  if (rises.length === 0 || !/[\p{L}\d]/u.test(text)) return undefined;
  const size = TALL_LETTER.test(text)
    ? quantile(rises, 1) / CAPITAL_HEIGHT
    : quantile(rises, 0.3) / X_HEIGHT;
  return size > 0 ? size : undefined;
}
