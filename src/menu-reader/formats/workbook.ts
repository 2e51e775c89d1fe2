import readWorkbook from 'read-excel-file/universal';
import { MenuFileError } from '../refusal.ts';
import { cleanLine } from '../../domain/text.ts';
import type { Sheet } from './content.ts';
import type { Format } from './format.ts';
import { GridBuilder } from './grid.ts';
import { packedWorkbook } from './packed-workbook.ts';

/** xlsx, which is a zip archive. */
export const workbook: Format = {
  recognises: (bytes) => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3,
  open: async (bytes) => ({ holds: 'sheets', sheets: await workbookSheets(bytes) }),
};

/** Each sheet's rows that are not blank. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const { file, positions } = packedWorkbook(bytes);
    const grid = new GridBuilder(cleanLine);
    // A tab that holds only a chart comes with no data.
    return (await readWorkbook(file)).map(({ sheet, data = [] }) => {
      const [index, ...values] = data[0] ?? [];
      for (const [at, { line, column }] of positions[Number(index)]?.entries() ?? [])
        grid.add(line, column, cellText(values[at]));
      const { rows, strays } = grid.take();
      return { name: sheet, rows: rows.filter(({ cells }) => cells.some(Boolean)), strays };
    });
  } catch (error) {
    if (error instanceof MenuFileError) throw error;
    throw new MenuFileError({ code: 'damaged_workbook' }, { cause: error });
  }
}

function cellText(cell: unknown): string {
  // To the cent: as text, 8.125 would read as eight thousand.
  if (typeof cell === 'number') return String(Math.round(cell * 100) / 100);
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}
