import type { Box } from '../pages.ts';
import { placedBox, type Matrix } from './pdf-paths.ts';

/** A glyph, or a step back in thousandths of the type's size. */
export type Glyphs = ({ unicode: string; width: number; isSpace: boolean } | number)[];

/** Where the next glyph goes, in the space of the text matrix. */
export interface Pen {
  textMatrix: Matrix;
  lineX: number;
  x: number;
  y: number;
  size: number;
  leading: number;
  letterSpacing: number;
  wordSpacing: number;
  stretch: number;
}

export const START_OF_TEXT = { textMatrix: [1, 0, 0, 1, 0, 0], lineX: 0, x: 0, y: 0 };
export const NEW_PEN: Pen = {
  ...START_OF_TEXT,
  size: 0,
  leading: 0,
  letterSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
};

export function startLine(pen: Pen, across: number, up: number): void {
  pen.x = pen.lineX += across;
  pen.y += up;
}

/** Moves the pen past some glyphs, and gives those that touch no other. */
export function loneLetters(glyphs: Glyphs, pen: Pen, toPage: Matrix): (Box & { form: string })[] {
  const { size, stretch, y } = pen;
  const letters: { form: string; from: number; to: number }[] = [];
  for (const glyph of glyphs) {
    if (typeof glyph === 'number') {
      pen.x -= (glyph / 1000) * size * stretch;
      continue;
    }
    const to = pen.x + (glyph.width / 1000) * size * stretch;
    if (!/^\p{Z}$/u.test(glyph.unicode)) letters.push({ form: glyph.unicode, from: pen.x, to });
    pen.x = to + (pen.letterSpacing + (glyph.isSpace ? pen.wordSpacing : 0)) * stretch;
  }
  const isApart = (index: number) =>
    (letters[index + 1]?.from ?? Infinity) - (letters[index]?.to ?? -Infinity) > size / 5;
  return letters
    .filter((_, index) => isApart(index - 1) && isApart(index))
    .map(({ form, from, to }) => ({ ...placedBox([from, y, to, y + 0.6 * size], toPage), form }));
}
