import type { Run } from '../../formats/pages.ts';
import type { Place } from '../menu-file.ts';

/** A run of a line, with how far across the page it lies where that is known. */
export interface LineRun extends Run {
  left?: number;
  right?: number;
}

/** A line of a page or a document, in reading order. */
export interface TypedLine {
  /** Their texts with nothing between them are the line's. A tab stands for a wide gap. */
  runs: LineRun[];
  /** The blank above it, in sizes of type. None at the top of a column. */
  gap?: number;
  /** The line above had no room for its first word. */
  mayBeWrapped?: boolean;
  /** Its level, where the file calls it a heading. */
  heading?: number;
  /** Its place makes it a heading: in the margin of a column, or on top of a table. */
  standsOver?: boolean;
  isFurniture?: boolean;
  isLegend?: boolean;
  /** For a picture's words, whose type is an estimate: the name of how some of them look. */
  lookOf?: (words: Run[]) => string;
  place?: Place;
}

export const textOf = (runs: Run[]) => runs.map(({ text }) => text).join('');

/** The runs that hold the text from one offset to another. */
export function runsBetween(runs: LineRun[], start: number, end = Infinity): LineRun[] {
  let offset = 0;
  return runs.flatMap((run) => {
    const { length } = run.text;
    const [from, to] = [Math.max(0, start - offset), Math.min(length, end - offset)];
    offset += length;
    if (from >= to) return [];
    const { left, right } = run;
    const across = (at: number) =>
      left === undefined || right === undefined ? undefined : left + ((right - left) * at) / length;
    return { ...run, text: run.text.slice(from, to), left: across(from), right: across(to) };
  });
}

/** Halfway across some runs. */
export function middleOf(runs: LineRun[]): number | undefined {
  const placed = runs.filter(({ left }) => left !== undefined);
  const [left, right] = [placed[0]?.left, placed.at(-1)?.right];
  return left === undefined || right === undefined ? undefined : (left + right) / 2;
}
