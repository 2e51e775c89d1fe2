import type { Drawing } from '../drawing.ts';
import type { Box } from '../pages.ts';

export type Matrix = number[];
type Point = [x: number, y: number];

/** One stroke of the pen, from where it was put down to where it was lifted. */
export interface Outline extends Box {
  isSquare: boolean;
  /** It has four straight sides, though its corners may be round. */
  isBoxy: boolean;
  form: string;
}

/** How many points follow each of pdf.js's path codes: move, line, curve, quadratic curve and close. */
const POINTS = [1, 1, 3, 2, 0];
const MOVE = 0;
/** In points. Anything thinner is a line. */
const MAX_RULE = 2.5;
/** In points. A line that strays less is level or plumb. */
const STRAIGHT = 0.3;

export function placed([x, y]: Point, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

export function boxOf(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function placedBox([x0 = 0, y0 = 0, x1 = 1, y1 = 1]: number[], matrix: Matrix): Box {
  const corners = [x0, x1].flatMap((x) => [y0, y1].map((y) => placed([x, y], matrix)));
  return boxOf(corners);
}

export const within = (box: Box, clip: Box): Box => ({
  left: Math.max(box.left, clip.left),
  top: Math.max(box.top, clip.top),
  right: Math.min(box.right, clip.right),
  bottom: Math.min(box.bottom, clip.bottom),
});

/** One path may hold a whole grid, or all of a chart's ticks. */
export function outlinesOf(path: ArrayLike<number>, matrix: Matrix): Outline[] {
  const strokes: Point[][] = [];
  for (let at = 0; at < path.length;) {
    const code = path[at++] ?? MOVE;
    if (code === MOVE) strokes.push([]);
    for (let count = POINTS[code] ?? 0; count > 0; count--, at += 2)
      strokes.at(-1)?.push(placed([path[at] ?? 0, path[at + 1] ?? 0], matrix));
  }
  return strokes
    .filter(({ length }) => length > 1)
    .map((points) => {
      const steps = points.map(([x, y], index): Point => {
        const [lastX, lastY] = points[index - 1] ?? [x, y];
        const lengths = [Math.abs(x - lastX), Math.abs(y - lastY)];
        return [Math.min(...lengths), Math.max(...lengths)];
      });
      const isSquare = points.length <= 6 && steps.every(([short]) => short < STRAIGHT);
      const box = boxOf(points);
      const side = Math.min(box.right - box.left, box.bottom - box.top);
      const isBoxy =
        steps.filter(([short, long]) => short < STRAIGHT && long > 0.6 * side).length >= 4;
      return { ...box, isSquare, isBoxy, form: String(points.length) };
    });
}

export function kindOf(
  { left, top, right, bottom, isSquare, isBoxy }: Outline,
  isFilled: boolean,
): Drawing['kind'] {
  const [short = 0, long = 0] = [right - left, bottom - top].sort((a, b) => a - b);
  if (short <= MAX_RULE && (isSquare || long > 4 * MAX_RULE)) return 'rule';
  if (!isSquare) return isBoxy && !isFilled ? 'frame' : 'shape';
  return isFilled ? 'block' : 'frame';
}
