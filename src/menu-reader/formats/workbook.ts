import readWorkbook from 'read-excel-file/universal';
import { MenuFileError } from '../refusal.ts';
import { cleanLine } from '../../domain/text.ts';
import type { Remark, SkipReason } from '../remark.ts';
import type { Row, Sheet } from './content.ts';
import type { Format } from './format.ts';
import { GridBuilder } from './grid.ts';
import { spreadMerges, type Cells, type Position } from './merged-cells.ts';
import { packedWorkbook } from './packed-workbook.ts';

/** xlsx, which is a zip archive. */
export const workbook: Format = {
  recognises: (bytes) => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3,
  open: async (bytes) => ({ holds: 'sheets', sheets: await workbookSheets(bytes) }),
};

/** Each sheet's rows that are not blank. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const { file, plans } = packedWorkbook(bytes);
    const grid = new GridBuilder(cleanLine);
    const merged = { cells: 0 };
    // A tab that holds only a chart comes with no data.
    return (await readWorkbook(file)).map(({ sheet, data = [] }) => {
      const [index, ...values] = data[0] ?? [];
      const { positions = [], merges = [], hiddenLines } = plans[Number(index)] ?? {};
      const cells = cellsAt(positions, values);
      spreadMerges(cells, merges, merged);
      for (const [line, row] of cells)
        for (const [column, text] of row) grid.add(line, column, text);

      const { rows, strays } = grid.take();
      const filled = rows.filter((row) => row.cells.some(Boolean));
      const hidden = filled.filter(({ line }) => hiddenLines?.has(line)).map(asSkipped);
      return {
        name: sheet,
        rows: filled.filter(({ line }) => !hiddenLines?.has(line)),
        strays: [...hidden, ...strays],
      };
    });
  } catch (error) {
    if (error instanceof MenuFileError) throw error;
    throw new MenuFileError({ code: 'damaged_workbook' }, { cause: error });
  }
}

function cellsAt(positions: Position[], values: unknown[]): Cells {
  const cells: Cells = new Map();
  for (const [at, { line, column }] of positions.entries()) {
    const text = cellText(values[at]);
    if (text.trim())
      cells.set(line, (cells.get(line) ?? new Map<number, string>()).set(column, text));
  }
  return cells;
}

const asSkipped = ({ line, cells }: Row): Remark<SkipReason> => ({
  line,
  text: cells.filter(Boolean).join(', '),
  reason: { code: 'hidden_row' },
});

function cellText(cell: unknown): string {
  // To the cent: as text, 8.125 would read as eight thousand.
  if (typeof cell === 'number') return String(Math.round(cell * 100) / 100);
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}
