// A wrong price is the costliest misreading, so each is read twice and held against its own shapes.
import { boxOf, heightOf, middleOf, widthOf, type Glyph } from './glyphs.ts';
import type { Phrase } from './phrases.ts';
import type { Recogniser, Word } from './recogniser.ts';
import type { View } from './slant.ts';
import { stripOf, type Strip } from './strip.ts';

interface Reading {
  text: string;
  confidence: number;
}

/** What stands before its figures, the figures, and what follows. */
const AMOUNT = /^([^\p{L}\d]{0,4})(\d(?:[\d.,/]{0,12}\d)?)([^\p{L}\d]{0,3})$/u;
/** Figures, as they are misread with no word beside them. */
const MISREAD_AMOUNT = /^[$£€]?[\dIlinOoSsBTZzgq|!\]).,]{1,6}$/;
const FIGURES = '0123456789.,/$£€()';
const MAX_GAP_IN_AMOUNT = 0.34;
const STRETCH = 1.3;
const AGREED = 0.96;
const LEGIBLE = 0.8;
const DISPUTED = 0.6;

/** A narrow 1 leaves room beside it, so "1.50" may come as two words, with or without its point. */
export function withAmountsWhole(words: Word[], phrase: Phrase, strip: Strip): Word[] {
  const whole: Word[] = [];
  for (const word of words) {
    const last = whole.at(-1);
    const isCut =
      last &&
      /^\D?\d{1,3}[.,]? [.,]?\d\d?\D?$/.test(`${last.text} ${word.text}`) &&
      isTightWithPoint(phrase, strip.acrossPage(last.from), strip.acrossPage(word.to));
    if (!isCut) whole.push(word);
    else {
      const confidence = Math.min(last.confidence, word.confidence);
      whole.splice(-1, 1, { ...last, text: last.text + word.text, to: word.to, confidence });
    }
  }
  return whole;
}

/** Of what lies between two places. Two prices side by side have a space, and no point. */
function isTightWithPoint({ letters, dots }: Phrase, left: number, right: number): boolean {
  const glyphs = [...letters, ...dots]
    .filter((glyph) => glyph.right > left && glyph.left < right)
    .sort((a, b) => a.left - b.left);
  const gaps = glyphs.slice(1).map((glyph, index) => glyph.left - (glyphs[index] ?? glyph).right);
  const isTight = Math.max(0, ...gaps) < MAX_GAP_IN_AMOUNT * heightOf(boxOf(glyphs));
  return isTight && glyphs.some((glyph) => dots.includes(glyph));
}

/** `word` holds the glyphs of what was `first` read. */
export async function proofread(
  first: Reading,
  word: Phrase,
  isAlone: boolean,
  view: View,
  ocr: Recogniser,
): Promise<Reading> {
  const [, before = '', figures, after = ''] = AMOUNT.exec(first.text) ?? [];
  const mayBeAmount = isAlone && (first.text === '' || MISREAD_AMOUNT.test(first.text));
  if (!figures && !mayBeAmount) return first;

  const words = await ocr.wordsOf(stripOf(word, view, STRETCH), FIGURES);
  const text = words.map((each) => each.text).join('');
  const confidence = Math.min(...words.map((each) => each.confidence), 1);
  const again = AMOUNT.exec(text)?.[2];
  if (!figures) return again && confidence > LEGIBLE ? { text, confidence: DISPUTED } : first;

  const bare = (amount: string) => amount.replaceAll(',', '.');
  const isAgreed = again !== undefined && bare(again) === bare(figures);
  const chosen = again && !isAgreed && confidence > first.confidence ? again : figures;
  const shaped = withCents(chosen, word);
  const isSure =
    isAgreed && shaped === figures && !hasGap(figures, word) && !isRound(first.text, word);
  const best = Math.max(first.confidence, confidence);
  return {
    text: before + shaped + after,
    confidence: !isSure ? Math.min(best, DISPUTED) : best > LEGIBLE ? Math.max(best, AGREED) : best,
  };
}

/** Puts back a point that was passed over, or that small raised cents do without. */
function withCents(figures: string, { letters, dots }: Phrase): string {
  if (!/^\d{2,5}$/.test(figures) || letters.length < figures.length) return figures;
  const digits = letters.slice(-figures.length);
  const isPoint = (dot: Glyph, before: Glyph, after: Glyph) =>
    middleOf(dot) > before.right &&
    middleOf(dot) < after.left &&
    dot.top > before.bottom - 0.35 * heightOf(before) &&
    heightOf(dot) > 0.1 * heightOf(before);
  const isRaised = (before: Glyph, cents: Glyph[]) =>
    cents.length === 2 &&
    cents.every(({ bottom }) => bottom < before.bottom - 0.3 * heightOf(before));
  const at = digits.findIndex((digit, index) => {
    const before = digits[index - 1];
    if (!before || digits.length - index > 2) return false;
    return dots.some((dot) => isPoint(dot, before, digit)) || isRaised(before, digits.slice(index));
  });
  return at < 0 ? figures : `${figures.slice(0, at)}.${figures.slice(at)}`;
}

/** Room in a whole number, where a point has faded or a mark beside it was taken for a figure. */
function hasGap(figures: string, { letters }: Phrase): boolean {
  if (!/^\d{3,}$/.test(figures)) return false;
  const digits = letters.slice(-figures.length);
  const steps = digits
    .slice(1)
    .map((digit, index) => middleOf(digit) - middleOf(digits[index] ?? digit));
  return !/^(19|20)\d\d$/.test(figures) && Math.max(...steps) > 1.3 * Math.min(...steps);
}

/** A figure is taller than it is wide, and the icon that was taken for one is not. */
function isRound(text: string, { letters }: Phrase): boolean {
  return text.length === 1 && widthOf(boxOf(letters)) > 0.82 * heightOf(boxOf(letters));
}
