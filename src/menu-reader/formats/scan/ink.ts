// Ink is whatever is darker than the paper near it, however that paper is lit.
import type { Plane } from './picture.ts';
import { quantile } from '../../quantile.ts';

/** The light is measured in squares of 8 pixels. */
export const CELL_BITS = 3;
/** A stroke is no thicker than this share of a page's side. What is thicker is ground. */
const MAX_STROKE = 1 / 36;
/** Below this it is no ink, even in a picture without grain. */
const MIN_DEPTH = 15;
/** A stroke ends where it has faded to this share of the darkest ink around. */
const EDGE = 0.45;

export interface Ink {
  brightness: Plane;
  /** How much darker each pixel is than its paper. */
  depth: Plane;
  /** For each cell, the depth above which a pixel is ink. */
  threshold: Plane;
}

export function inkOf(brightness: Plane): Ink {
  const { width, height, values } = brightness;
  const light = cellMeans(brightness);
  const reach = Math.ceil((Math.sqrt(light.values.length) * MAX_STROKE) / 2);
  // A closing wipes out strokes, and leaves the edges of shadows and panels where they are.
  const paper = spread(spread(light, reach, Math.max), reach, Math.min).values;

  const depths = new Uint8Array(values.length);
  const darkest = new Uint8Array(paper.length);
  for (let y = 0, at = 0; y < height; y++) {
    const row = (y >> CELL_BITS) * light.width;
    for (let x = 0; x < width; x++, at++) {
      const cell = row + (x >> CELL_BITS);
      const depth = (paper[cell] ?? 0) - (values[at] ?? 0);
      if (depth <= 0) continue;
      depths[at] = depth;
      if (depth > (darkest[cell] ?? 0)) darkest[cell] = depth;
    }
  }
  const around = spread({ ...light, values: darkest }, 1, Math.max).values;
  const faintest = Math.min(Math.max(MIN_DEPTH, grainOf(brightness)), 255);
  return {
    brightness,
    depth: { width, height, values: depths },
    threshold: { ...light, values: around.map((depth) => Math.max(faintest, depth * EDGE)) },
  };
}

/** How deep a camera's noise goes: about four of its deviations, told from the calmer pixels. */
function grainOf({ values }: Plane): number {
  const steps = [];
  for (let at = 2; at < values.length; at += 997)
    steps.push(Math.abs((values[at] ?? 0) - (values[at - 2] ?? 0)));
  return 6 * quantile(steps, 0.35);
}

function cellMeans({ width, height, values }: Plane): Plane {
  const columns = ((width - 1) >> CELL_BITS) + 1;
  const rows = ((height - 1) >> CELL_BITS) + 1;
  const sums = new Uint16Array(columns * rows);
  for (let y = 0, at = 0; y < height; y++) {
    const row = (y >> CELL_BITS) * columns;
    for (let x = 0; x < width; x++, at++) {
      const cell = row + (x >> CELL_BITS);
      sums[cell] = (sums[cell] ?? 0) + (values[at] ?? 0);
    }
  }
  const side = (index: number, length: number) =>
    Math.min(1 << CELL_BITS, length - (index << CELL_BITS));
  const means = sums.map(
    (sum, cell) => sum / (side(cell % columns, width) * side(Math.floor(cell / columns), height)),
  );
  return { width: columns, height: rows, values: new Uint8Array(means) };
}

type Pick = (a: number, b: number) => number;

/** Each value becomes the one that `pick` prefers in the square around it. */
function spread(plane: Plane, reach: number, pick: Pick): Plane {
  return spreadAndTurn(spreadAndTurn(plane, reach, pick), reach, pick);
}

function spreadAndTurn({ width, height, values }: Plane, reach: number, pick: Pick): Plane {
  const turned = new Uint8Array(values.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const last = y * width + Math.min(x + reach, width - 1);
      let best = values[last] ?? 0;
      for (let at = y * width + Math.max(x - reach, 0); at < last; at++)
        best = pick(best, values[at] ?? 0);
      turned[x * height + y] = best;
    }
  }
  return { width: height, height: width, values: turned };
}
