import { fileURLToPath } from 'node:url';
import { Font } from '@react-pdf/renderer';
import memoize from 'memoize';
import QuickLRU from 'quick-lru';

// This file sits directly in lib/ so that the path also holds from a bundle in functions/.
const fontPath = (file: string) => fileURLToPath(new URL(`../fonts/${file}`, import.meta.url));

// Full TTFs: the default font and subset WOFFs both corrupt letters such as ở and Ł.
const SERIF = { family: 'Newsreader', src: fontPath('Newsreader-Medium.ttf') };
const SANS = { family: 'Source Sans', src: fontPath('SourceSans3-Regular.ttf') };

Font.register(SERIF);
Font.register(SANS);

// Hyphenation splits names, so only a word that might be wider than the page is allowed to break.
const NARROW_LETTERS_IN_A_LINE = 34;
const WIDE_LETTER = /[^a-ln-vx-z-]/g;
Font.registerHyphenationCallback((word) =>
  word.replace(WIDE_LETTER, 'nn').length > NARROW_LETTERS_IN_A_LINE
    ? (word.match(/(?:\P{M}\p{M}*){1,4}|\p{M}+/gu) ?? [word])
    : [word],
);

/** The sans also has Greek and Cyrillic, so it backs up the serif. */
export const fonts = { serif: [SERIF.family, SANS.family], sans: SANS.family };

const SHAPES_KEPT = 500;
const FIRST_LIGATURE = 0xfb00;

let loading: Promise<Set<number>> | undefined;

/** Loads the fonts once, and resolves with the code points that they can draw. */
export function loadFonts(): Promise<Set<number>> {
  return (loading ??= Promise.all([SERIF, SANS].map(load)).then((sets) => new Set(sets.flat())));
}

async function load({ family }: { family: string }): Promise<number[]> {
  await Font.load({ fontFamily: family });
  const font = Font.getFont({ fontFamily: family }).data;
  if (!font) throw new Error(`The font ${family} did not load.`);

  // A glyph keeps the text that it was first asked for with. An N first met as a part of Ñ would
  // have none, and be missing from the selectable text of every later PDF.
  for (const codePoint of font.characterSet) {
    if (codePoint >= 0x20 && codePoint < FIRST_LIGATURE) font.glyphForCodePoint(codePoint);
  }

  // Shaping is half of a report's time, and nearly all of its text is the same in every report.
  font.layout = memoize(font.layout.bind(font), {
    cacheKey: JSON.stringify,
    cache: new QuickLRU({ maxSize: SHAPES_KEPT }),
  });
  return font.characterSet;
}

/** Drops what the fonts cannot draw, such as emoji, which would otherwise print as rubbish. */
export function drawable(text: string, covered: Set<number>): string {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    .filter((letter) => Array.from(letter).every((part) => covered.has(part.codePointAt(0) ?? 0)))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}
