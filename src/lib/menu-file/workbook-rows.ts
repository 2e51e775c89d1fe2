import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { MenuFileError } from '../../domain/menu/import/reading.ts';
import { upright, type Row } from '../../domain/menu/import/table-layout.ts';
import { cleanLine } from '../../domain/text.ts';
import { rowOf } from './row-of.ts';

const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;

export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** Each sheet's rows that are not blank. */
export async function workbookSheets(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    if (unpackedSize(bytes) > MAX_UNPACKED_BYTES) {
      throw new MenuFileError(
        'The workbook is larger than 50 MB once unpacked. Save just the menu’s sheet as CSV.',
      );
    }
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: upright(
        data
          .map((cells, index) => rowOf(index + 1, cells.map(cellText), cleanLine))
          .filter(({ cells }) => cells.some(Boolean)),
      ),
    }));
  } catch (error) {
    if (error instanceof MenuFileError) throw error;
    throw new MenuFileError('This workbook cannot be opened. Save it again as xlsx or CSV.', {
      cause: error,
    });
  }
}

/** From the archive's own index, so that nothing is unpacked to find out. */
function unpackedSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

function cellText(cell: unknown): string {
  // To the cent: as text, 8.125 would read as eight thousand.
  if (typeof cell === 'number') return String(Math.round(cell * 100) / 100);
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}
