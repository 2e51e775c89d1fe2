import type { Box } from '../pages.ts';
import type { Blot } from './blots.ts';
import { glyphsOf, heightOf, widthOf } from './glyphs.ts';
import { groundOf, type Ground } from './ground.ts';
import { phraseOf, phrasesOf, type Phrase } from './phrases.ts';
import { median } from '../../quantile.ts';
import type { View } from './slant.ts';

export interface PrintedPhrase extends Phrase {
  /** It lies on plain paper. */
  isClean: boolean;
  /** Clean, dark and of some length, so it is text even if it cannot be read. */
  isSurelyText: boolean;
}

/** In pixels. Nothing lower can be read. */
const MIN_HEIGHT = 7;
/**
 * A blot or two by themselves may be anything, so more is asked of them. Roughness is against their
 * own contrast, contrast against the page's, and height against its letters'.
 */
const LONG = { roughness: 0.55, contrast: 0.12, lowest: 0.5, highest: 15 };
const SHORT = { roughness: 0.3, contrast: 0.3, lowest: 0.75, highest: 6 };
const SURELY_TEXT = { roughness: 0.15, contrast: 0.6 };
/** No menu's page has more. A picture of gravel would otherwise take minutes. */
const MAX_PHRASES = 1500;

const isLong = (phrase: Phrase) =>
  phrase.letters.length >= 4 && widthOf(phrase) > 2 * heightOf(phrase);
const isClean = ({ roughness, contrast }: Ground) => roughness < contrast * SURELY_TEXT.roughness;
const boundsOf = (phrase: Phrase) => (isLong(phrase) ? LONG : SHORT);

/** The phrases that look like print, from the top down. */
export function printedPhrases(blots: Blot[], view: View, letterSize: number): PrintedPhrase[] {
  const clear = mended(phrasesOf(glyphsOf(blots, view, letterSize), letterSize))
    .filter(
      (phrase) => heightOf(phrase) >= Math.max(MIN_HEIGHT, boundsOf(phrase).lowest * letterSize),
    )
    .filter((phrase) => heightOf(phrase) < boundsOf(phrase).highest * letterSize)
    .map((phrase) => ({ ...phrase, ...groundOf(phrase, view) }))
    .filter((each) => each.contrast > 1.5 * each.glare)
    .filter((each) => isLong(each) || each.leastContrast > 0.5 * each.contrast)
    .filter((each) => each.roughness < each.contrast * boundsOf(each).roughness);
  const usual = median(clear.filter(isLong).map(({ contrast }) => contrast));
  const strong = clear
    .filter((each) => each.contrast > usual * boundsOf(each).contrast)
    .sort((a, b) => b.letters.length - a.letters.length)
    .slice(0, MAX_PHRASES);
  return strong
    .filter((phrase, rank) => !strong.slice(0, rank).some((longer) => isPartOf(phrase, longer)))
    .map((each) => ({
      ...each,
      isClean: isClean(each),
      isSurelyText:
        isLong(each) &&
        heightOf(each) > letterSize &&
        heightOf(each) < SHORT.highest * letterSize &&
        isClean(each) &&
        each.contrast > usual * SURELY_TEXT.contrast,
    }))
    .sort((a, b) => a.top - b.top);
}

const sharedHeight = (a: Box, b: Box) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
const sharedWidth = (a: Box, b: Box) => Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** A faint letter falls into pieces, which can cut its phrase in two. */
function mended(phrases: Phrase[]): Phrase[] {
  const all: { parts: Phrase[]; last: Phrase }[] = [];
  let open: typeof all = [];
  for (const phrase of phrases.toSorted((a, b) => a.left - b.left)) {
    open = open.filter(({ last }) => phrase.left - last.right < 2 * heightOf(last));
    const line = open.find(({ last }) => {
      const low = Math.min(heightOf(last), heightOf(phrase));
      const high = Math.max(heightOf(last), heightOf(phrase));
      return (
        last.ink === phrase.ink &&
        high < 2.2 * low &&
        sharedHeight(last, phrase) > 0.75 * low &&
        phrase.left - last.right < 0.9 * high
      );
    });
    if (line) {
      line.parts.push(phrase);
      if (phrase.right > line.last.right) line.last = phrase;
    } else {
      const started = { parts: [phrase], last: phrase };
      all.push(started);
      open.push(started);
    }
  }
  return all.map(({ parts, last }) =>
    phraseOf(
      last.ink,
      parts.flatMap(({ letters }) => letters).sort((a, b) => a.left - b.left),
      parts.flatMap(({ dots }) => dots),
    ),
  );
}

/** An accent, the hole in an O, or the band that light letters stand on. */
function isPartOf(phrase: Phrase, longer: Phrase): boolean {
  const [across, down] = [sharedWidth(phrase, longer), sharedHeight(phrase, longer)];
  if (across <= 0 || down <= 0) return false;
  const isWithin = across > 0.8 * widthOf(phrase) && down > 0.7 * heightOf(phrase);
  if (isWithin) return heightOf(longer) < heightOf(phrase) * (isLong(phrase) ? 2.2 : 5);
  return (
    phrase.ink !== longer.ink &&
    down > 0.8 * heightOf(longer) &&
    across > 0.5 * Math.min(widthOf(phrase), widthOf(longer))
  );
}
