import type { Drawing } from '../../formats/drawing.ts';
import { countBefore } from './boxes.ts';
import { hueOf, isStrong } from './drawn-marks.ts';

const itself = (value: number) => value;

/**
 * The colour at each crossing of `ys` and `xs`, where it sets the cell apart. A stripe does not, since
 * it runs the whole way across or down. Both lists are sorted.
 */
export function shadesAt(blocks: Drawing[], ys: number[], xs: number[]): (string | undefined)[][] {
  const colours = ys.map(() => xs.map((): string | undefined => undefined));
  for (const { left, top, right, bottom, colour } of blocks) {
    const [from, to] = [left, right].map((x) => countBefore(xs, x, itself));
    for (const row of colours.slice(countBefore(ys, top, itself), countBefore(ys, bottom, itself)))
      row.fill(colour, from, to);
  }
  const isEven = (line: (string | undefined)[]) => new Set(line.map(hueOf)).size === 1;
  const uneven = colours.filter((row) => !isEven(row));
  const isStripe = xs.map((_, index) => uneven.length > 3 && isEven(uneven.map((row) => row[index])));
  return colours.map((row) => {
    const isPlain = isEven(row);
    return row.map((colour, index) => (isPlain || isStripe[index] || !isStrong(colour) ? undefined : colour));
  });
}
