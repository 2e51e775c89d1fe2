import { refuseIfOver } from './limits.ts';

export interface Position {
  line: number;
  column: number;
}

/** Cells that a sheet shows as one, with the text of the first. */
export interface Merge {
  first: Position;
  last: Position;
}

/** The text of each cell that is not blank, by its line and then its column. */
export type Cells = Map<number, Map<number, string>>;

/** A mark or a price. Longer words that run across columns are a remark, and belong to none of them. */
const MAX_SHARED_ACROSS = 12;

/**
 * Gives a merged cell's text to the rows and columns under it. Only those that hold something of their
 * own get it, so a title stays one cell and a range costs no more than the table that it covers.
 */
export function spreadMerges(cells: Cells, merges: Merge[], used: { cells: number }): void {
  if (merges.length === 0) return;
  const lines = inOrder(cells.keys());
  const columns = inOrder([...cells.values()].flatMap((row) => [...row.keys()]));
  const firstColumns = new Map([...cells].map(([line, row]) => [line, inOrder(row.keys()).at(0)]));

  for (const { first, last } of merges) {
    const text = cells.get(first.line)?.get(first.column);
    if (text === undefined) continue;
    const isShared =
      text.length <= MAX_SHARED_ACROSS && firstColumns.get(first.line) !== first.column;
    const across = columns.between(first.column, isShared ? last.column : first.column);
    for (const line of lines.between(first.line, last.line)) {
      refuseIfOver('cells', (used.cells += across.length));
      const row = cells.get(line);
      for (const column of across) if (!row?.has(column)) row?.set(column, text);
    }
  }
}

function inOrder(numbers: Iterable<number>) {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const places = new Map(sorted.map((number, index) => [number, index]));
  return {
    at: (index: number) => sorted[index],
    /** `from` is one of the numbers. */
    between(from: number, to: number): number[] {
      const start = places.get(from) ?? sorted.length;
      let end = start;
      while ((sorted[end] ?? Infinity) <= to) end++;
      return sorted.slice(start, end);
    },
  };
}
