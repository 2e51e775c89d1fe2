import type { Box } from '../pages.ts';
import type { Blot } from './blots.ts';
import { boxAround, type View } from './slant.ts';

/** A blot, with its box on the straightened page. */
export interface Glyph extends Box {
  blot: Blot;
}

export const heightOf = ({ top, bottom }: Box) => bottom - top;
export const widthOf = ({ left, right }: Box) => right - left;
export const middleOf = ({ left, right }: Box) => (left + right) / 2;

export function boxOf(boxes: Box[]): Box {
  return boxAround(
    boxes.flatMap(({ left, top, right, bottom }) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]),
  );
}

/** From left to right, without rules and frames. */
export function glyphsOf(blots: Blot[], view: View, letterSize: number): Glyph[] {
  return blots
    .map((blot) => glyphOf(blot, view))
    .filter((glyph) => !isRule(glyph, letterSize))
    .sort((a, b) => a.left - b.left);
}

function glyphOf(blot: Blot, { toPage }: View): Glyph {
  const ends = [];
  for (const { y, start, end } of blot.streaks)
    ends.push(toPage(start + 0.5, y + 0.5), toPage(end - 0.5, y + 0.5));
  const { left, top, right, bottom } = boxAround(ends);
  return { left: left - 0.5, top: top - 0.5, right: right + 0.5, bottom: bottom + 0.5, blot };
}

function isRule(glyph: Glyph, letterSize: number): boolean {
  const [width, height] = [widthOf(glyph), heightOf(glyph)];
  const isHollow = glyph.blot.area < 0.08 * width * height;
  return width > 20 * height || (height > 3 * letterSize && (height > 10 * width || isHollow));
}

/** Too small for a letter of this page, even in its small print. */
export function isDot(glyph: Glyph, letterSize: number): boolean {
  const isSolid = glyph.blot.area > 0.65 * widthOf(glyph) * heightOf(glyph);
  const isUpright = heightOf(glyph) > 1.8 * widthOf(glyph);
  return heightOf(glyph) < letterSize * (isSolid && !isUpright ? 0.5 : 0.33);
}
