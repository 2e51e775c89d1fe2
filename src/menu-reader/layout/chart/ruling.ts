import type { Drawing } from '../../formats/drawing.ts';
import type { Box } from '../../formats/pages.ts';
import { across, down, heightOf, outside, runsOf, widthOf } from './boxes.ts';

/** In points. Lines closer than this are one. */
const HAIR = 3;

const distinct = (places: number[]) =>
  runsOf(
    places.sort((a, b) => a - b),
    (last, next) => next - last < HAIR,
  ).map(([first]) => first);

/** A tick box is no cell. */
const isCell = (drawing: Drawing, pitch: number) =>
  (drawing.kind === 'block' || drawing.kind === 'frame') && widthOf(drawing) > 0.8 * pitch;

/** Where a line down the page at `x` crosses a rule or the edge of a cell. */
export function rulesDown(drawings: Drawing[], x: number, pitch: number): number[] {
  const crossed = drawings.filter(({ left, right }) => outside(x, left, right) === 0);
  return distinct(
    crossed.flatMap((drawing) => {
      if (isCell(drawing, pitch)) return [drawing.top, drawing.bottom];
      return drawing.kind === 'rule' && widthOf(drawing) > 0.8 * pitch ? down(drawing) : [];
    }),
  );
}

/** Where the upright rules and cell edges are, between two heights. */
export function rulesAcross(
  drawings: Drawing[],
  { top, bottom }: Pick<Box, 'top' | 'bottom'>,
  pitch: number,
): number[] {
  const crossed = drawings.filter((drawing) => drawing.top < bottom && drawing.bottom > top);
  return distinct(
    crossed.flatMap((drawing) => {
      if (isCell(drawing, pitch)) return [drawing.left, drawing.right];
      const isUpright = heightOf(drawing) > Math.max(2 * HAIR, widthOf(drawing));
      return drawing.kind === 'rule' && isUpright ? across(drawing) : [];
    }),
  );
}
