import type { Drawing } from '../../formats/drawing.ts';
import type { Box, Page, Span } from '../../formats/pages.ts';
import { most } from '../../most.ts';
import type { Place } from '../menu-file.ts';
import { heightOf, holds, widthOf } from './boxes.ts';
import { tidied } from './wording.ts';

/** A page, held so that its chart would have the allergens across the top. */
export interface Sheet {
  spans: Span[];
  drawings: Drawing[];
  /** Whether anything that it draws is known. */
  hasDrawings: boolean;
  isScanned: boolean;
  placeOf: (box: Box) => Place;
}

type Move = (box: Box) => Box;

const still: Move = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
const swapped: Move = ({ left, top, right, bottom }) => ({
  left: top,
  top: left,
  right: bottom,
  bottom: right,
});
const clockwise: Move = ({ left, top, right, bottom }) => ({
  left: -bottom,
  top: left,
  right: -top,
  bottom: right,
});
const anticlockwise: Move = (box) => clockwise(clockwise(clockwise(box)));

/** Each way to hold a page, and the way back. */
const GRIPS = {
  upright: [still, still],
  allergensDownTheSide: [swapped, swapped],
  clockwise: [clockwise, anticlockwise],
  anticlockwise: [anticlockwise, clockwise],
} as const;

export type Grip = keyof typeof GRIPS;

/** A wide chart is often printed sideways on a tall page. */
export function gripsFor(pages: Page[]): Grip[] {
  const isSideways = pages.some(({ spans }) => most(spans, ({ isTurned }) => isTurned === true));
  return isSideways
    ? ['upright', 'clockwise', 'anticlockwise', 'allergensDownTheSide']
    : ['upright', 'allergensDownTheSide'];
}

export function sheetOf(page: Page, index: number, grip: Grip): Sheet {
  const [move, moveBack] = GRIPS[grip];
  const moved = ({ isTurned, ...span }: Span): Span => ({
    ...span,
    ...move(span),
    ...(Boolean(isTurned) === (grip === 'upright') && { isTurned: true }),
  });
  return {
    spans:
      grip === 'allergensDownTheSide'
        ? tidied(page.spans).map(moved)
        : tidied(page.spans.map(moved)),
    drawings: visible(page.drawings ?? []).map((drawing) => ({ ...drawing, ...move(drawing) })),
    hasDrawings: page.drawings !== undefined,
    isScanned: page.isScanned === true,
    placeOf(box) {
      const { left, top, right, bottom } = moveBack(box);
      const { width, height } = page;
      const shares = { left: left / width, right: right / width };
      return { page: index, ...shares, top: top / height, bottom: bottom / height };
    },
  };
}

/** A word processor shades a cell, and then each line in it again. */
function visible(drawings: Drawing[]): Drawing[] {
  let cell: Drawing | undefined;
  return drawings.filter((drawing) => {
    if (drawing.kind !== 'block') return true;
    const isAgain =
      cell !== undefined &&
      cell.colour === drawing.colour &&
      holds(cell, drawing) &&
      widthOf(drawing) <= widthOf(cell) &&
      heightOf(drawing) <= heightOf(cell);
    if (!isAgain) cell = drawing;
    return !isAgain;
  });
}
