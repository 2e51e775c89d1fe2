import type { Drawing } from '../../formats/drawing.ts';
import { countBefore, down } from './boxes.ts';
import { cellAt, formOf, type PrintedRow } from './cells.ts';
import { hueOf, isStrong } from './drawn-marks.ts';
import { middleOf, type Lane } from './lanes.ts';

const itself = (value: number) => value;

/** A cell may be ticked by its colour alone. */
export function addShades(rows: PrintedRow[], lanes: Lane[], drawings: Drawing[]): void {
  const blocks = drawings.filter(({ kind }) => kind === 'block');
  const ys = rows.map(({ name }) => down({ ...name, ...name.strip }));
  const shades = shadesAt(blocks, ys, lanes.map(middleOf));
  for (const [y, row] of rows.entries())
    for (const [x, lane] of lanes.entries()) {
      const shade = shades[y]?.[x];
      if (shade) cellAt(row, lane).shade = shade;
    }
}

/** What is drawn in every cell, ticked or not, is the box that a tick would go in. */
export function dropEmptyBoxes(rows: PrintedRow[], lanes: Lane[]): void {
  const marked = rows.filter(({ cells }) =>
    [...cells.values()].some(({ drawn }) => drawn.length > 0),
  );
  const used = lanes.filter((lane) => marked.some((row) => row.cells.get(lane)?.drawn.length));
  if (used.length < 3 || marked.length < 2) return;
  const cells = marked.flatMap((row) => [...row.cells.values()]);
  const forms = Map.groupBy(
    cells.flatMap(({ drawn }) => [...new Set(drawn.map(formOf))]),
    (form) => form,
  );
  const all = marked.length * used.length;
  const isFull = cells.filter(({ drawn }) => drawn.length > 0).length === all;
  // A ticked box may be drawn otherwise than an empty one.
  const isBox = (drawing: Drawing) => {
    const count = forms.get(formOf(drawing))?.length ?? 0;
    return count === all || (isFull && drawing.kind === 'frame' && count > all / 2);
  };
  const hasTicks = cells.some(
    ({ spans, drawn }) => drawn.length > 0 && (spans.length > 0 || !drawn.every(isBox)),
  );
  for (const row of hasTicks ? marked : [])
    for (const [lane, cell] of row.cells) {
      cell.drawn = cell.drawn.filter((drawing) => !isBox(drawing));
      if (cell.drawn.length + cell.spans.length === 0 && !cell.shade) row.cells.delete(lane);
    }
}

/**
 * The colour at each crossing of `ys` and `xs`, where it sets the cell apart. A stripe does not, since
 * it runs the whole way across or down. Both lists are sorted.
 */
function shadesAt(blocks: Drawing[], ys: number[], xs: number[]): (string | undefined)[][] {
  const colours = ys.map(() => xs.map((): string | undefined => undefined));
  for (const { left, top, right, bottom, colour } of blocks) {
    const [from, to] = [left, right].map((x) => countBefore(xs, x, itself));
    for (const row of colours.slice(countBefore(ys, top, itself), countBefore(ys, bottom, itself)))
      row.fill(colour, from, to);
  }
  const isEven = (line: (string | undefined)[]) => new Set(line.map(hueOf)).size === 1;
  const uneven = colours.filter((row) => !isEven(row));
  const isStripe = xs.map(
    (_, index) => uneven.length > 3 && isEven(uneven.map((row) => row[index])),
  );
  return colours.map((row) => {
    const isPlain = isEven(row);
    return row.map((colour, index) =>
      isPlain || isStripe[index] || !isStrong(colour) ? undefined : colour,
    );
  });
}
