import type { Row } from '../../domain/menu/import/table-layout.ts';

/** A row as the readers take it. `clean` makes one line of a cell. */
export function rowOf(line: number, cells: string[], clean: (cell: string) => string): Row {
  const row = { line, cells: cells.map(clean) };
  if (!cells.some((cell) => cell.includes('\n'))) return row;
  return { ...row, asLists: cells.map((cell) => clean(cell.trim().replaceAll('\n', '; '))) };
}
