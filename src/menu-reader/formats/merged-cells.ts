import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { fold } from '../../domain/menu/fold.ts';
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

/** A mark or a price. Longer words that run across columns are a remark, except under allergens. */
const MAX_SHARED_ACROSS = 12;
const HEADINGS = { within: 30, length: 60 };

/**
 * Gives a merged cell's text to the rows and columns under it. Only those that hold something of their
 * own get it, so a title stays one cell and a range costs no more than the table that it covers.
 */
export function spreadMerges(cells: Cells, merges: Merge[], used: { cells: number }): void {
  if (merges.length === 0) return;
  const lines = inOrder(cells.keys());
  const columns = inOrder([...cells.values()].flatMap((row) => [...row.keys()]));
  const firstColumns = new Map([...cells].map(([line, row]) => [line, inOrder(row.keys()).at(0)]));
  const headedAt = allergenHeadings(cells);

  for (const { first, last } of merges) {
    const text = cells.get(first.line)?.get(first.column);
    if (text === undefined) continue;
    const isUnderAllergen = (column: number) => (headedAt.get(column) ?? Infinity) < first.line;
    const isShort = text.length <= MAX_SHARED_ACROSS;
    const isShared =
      (isShort || isUnderAllergen(first.column)) && firstColumns.get(first.line) !== first.column;
    const across = columns
      .between(first.column, isShared ? last.column : first.column)
      .filter((column) => isShort || column === first.column || isUnderAllergen(column));
    for (const line of lines.between(first.line, last.line)) {
      refuseIfOver('cells', (used.cells += across.length));
      const row = cells.get(line);
      for (const column of across) if (!row?.has(column)) row?.set(column, text);
    }
  }
}

/** The line of each column's heading, where that names an allergen. */
function allergenHeadings(cells: Cells): Map<number, number> {
  for (const [line, row] of [...cells].slice(0, HEADINGS.within)) {
    const named = [...row].filter(
      ([, text]) => text.length <= HEADINGS.length && allergensNamedIn(fold(text)).length > 0,
    );
    if (named.length > 1) return new Map(named.map(([column]) => [column, line]));
  }
  return new Map();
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
