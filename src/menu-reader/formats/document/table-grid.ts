import { refuseIfOver } from '../limits.ts';
import type { Block } from './flow-writer.ts';

/** A cell as a file gives it. */
export interface Cell {
  blocks: Block[];
  colSpan: number;
  rowSpan: number;
  /** It shows a picture that says nothing of itself. */
  hasPicture?: boolean;
}

export interface PlacedCell extends Cell {
  row: number;
  column: number;
}

/** Each row by column. A merged cell stands in every place that it covers. */
export type TableGrid = (PlacedCell | undefined)[][];

/** Pages write `colspan="100"` or more to mean the whole width. */
const WIDEST_SPAN = 64;

export function gridOf(rows: Cell[][]): TableGrid {
  const grid: TableGrid = rows.map(() => []);
  let width = 0;
  for (const [row, cells] of rows.entries()) {
    let column = 0;
    for (const cell of cells) {
      while (grid[row]?.[column]) column++;
      const placed = { ...cell, row, column };
      const end = column + Math.min(Math.max(cell.colSpan, 1), WIDEST_SPAN);
      width = Math.max(width, end);
      refuseIfOver('columns', width);
      refuseIfOver('cells', width * rows.length);
      for (const covered of grid.slice(row, row + Math.max(cell.rowSpan, 1)))
        for (let at = column; at < end; at++) covered[at] ??= placed;
      column = end;
    }
  }
  return grid;
}

/** For each row, the cells that begin in it and say something. */
export const filledCells = (grid: TableGrid): PlacedCell[][] =>
  grid.map((cells, row) =>
    cells.flatMap((cell, column) =>
      cell?.row === row && cell.column === column && cell.blocks.length > 0 ? cell : [],
    ),
  );
