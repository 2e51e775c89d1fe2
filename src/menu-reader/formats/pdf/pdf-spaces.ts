// pdf.js puts a space wherever two letters stand a little apart, so spaced type comes out as
// `KORE AN OMELET TE`. The page's own glyphs say where the typesetter pressed the space bar.
import type { PDFPageProxy } from 'pdfjs-dist';
import type { Span } from '../pages.ts';
import type { Glyphs } from './pdf-letters.ts';

/** A letter or two on their own, that are no word, size or mark. */
const STRAY =
  /(?<!\S)(?!(?:a|i|y|o|e|à|n|w|x|v|of|on|in|to|or|by|de|la|el|en|al|di|du|le|oz|ml|cl|gf|df|vg|ve)\s)(?:\p{Lu}{1,2}|\p{Ll})\s\p{L}|\p{L} \p{L}$|\d [.,] ?\d|\p{L} [,’]/iu;
/** Such as `M E N U`, which needs no telling. */
const ONE_WORD = /^(?:\S ){2,6}\S$/;
const SPLIT =
  /(?<=\p{L}) (?=[\p{L},.’'])|(?<=[’']) (?=\p{L})|(?<=\d) (?=[\d.,])|(?<=\d[.,]) (?=\d)/uy;
/** A step this wide, in thousandths of the type's size, is a space where none was typed. */
const WIDE_STEP = 450;

const hasStray = ({ text }: Span) =>
  STRAY.test(text) &&
  !ONE_WORD.test(text) &&
  (!/\p{Ll}/u.test(text.replace(/\(.*/, '')) || /(?<!\S)\p{L} \p{L}{1,2} /u.test(text));

/** The glyphs cost several times as much as the text, so only a page with stray letters pays. */
export async function withTypedSpaces(spans: Span[], page: PDFPageProxy): Promise<Span[]> {
  const fonts = new Set(spans.filter(hasStray).map(({ font }) => font));
  if (fonts.size === 0) return spans;
  const { letters, spaces } = await typedOn(page);
  // Some programs type no spaces at all.
  if (spaces.size < spans.length / 10) return spans;

  let from = 0;
  return spans.map((span) => {
    const bare = span.text.replaceAll(' ', '');
    const start = fonts.has(span.font) || bare.length > 3 ? letters.indexOf(bare, from) : -1;
    if (start < 0) return span;
    from = start + bare.length;
    if (!fonts.has(span.font)) return span;
    let seen = 0;
    const text = span.text.replace(/ /g, (space, at: number) => {
      SPLIT.lastIndex = at;
      return spaces.has(start + at - seen++) || !SPLIT.test(span.text) ? space : '';
    });
    return { ...span, text };
  });
}

/** All of a page's letters in the order drawn, and before which of them there is a space. */
async function typedOn(page: PDFPageProxy): Promise<{ letters: string; spaces: Set<number> }> {
  const { OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const { fnArray, argsArray } = await page.getOperatorList();
  const spaces = new Set<number>();
  let letters = '';
  for (const [index, operator] of fnArray.entries()) {
    if (operator !== OPS.showText) continue;
    const [glyphs] = argsArray[index] as [Glyphs];
    for (const glyph of glyphs) {
      if (typeof glyph === 'number' ? glyph < -WIDE_STEP : /^\s$/.test(glyph.unicode))
        spaces.add(letters.length);
      else if (typeof glyph !== 'number')
        letters += glyph.unicode.replace(/[ﬀ-ﬆ]/, (one) => one.normalize('NFKC'));
    }
  }
  return { letters, spaces };
}
