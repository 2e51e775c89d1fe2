import { MenuFileError } from '../../domain/menu/import/reading.ts';
import { upright } from '../../domain/menu/import/table-layout.ts';
import { cleanLine } from '../../domain/text.ts';
import { GridBuilder, type Grid } from './grid.ts';
import { refuseIfOver } from './limits.ts';
import { openArchive, type ReadPart } from './xlsx/archive.ts';
import {
  cellText,
  dateStyles,
  extended,
  isValue,
  sharedStrings,
  type Cell,
  type Lookups,
} from './xlsx/cell-text.ts';

export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/**
 * Each sheet's rows that are not blank. Cells are taken straight from the XML: a reader that fills
 * in the rectangle out to a sheet's farthest cell can need gigabytes for one stray keystroke.
 */
export function workbookSheets(bytes: Uint8Array): (Grid & { name: string })[] {
  try {
    const read = openArchive(bytes);
    const { sheets, lookups } = contentsOf(read);
    const grid = new GridBuilder(cleanLine);
    return sheets.map(({ name, path }) => {
      readCells(read, path, lookups, grid);
      const { rows, strays } = grid.take();
      return { name, rows: upright(rows.filter(({ cells }) => cells.some(Boolean))), strays };
    });
  } catch (error) {
    if (error instanceof MenuFileError) throw error;
    throw new MenuFileError('This workbook cannot be opened. Save it again as xlsx or CSV.', {
      cause: error,
    });
  }
}

function contentsOf(read: ReadPart) {
  const lookups: Lookups = { strings: [], dateStyles: [], countsFrom1904: false };
  const sheetPaths = new Map<string | undefined, string>();
  read('xl/_rels/workbook.xml.rels', {
    open(_, attribute) {
      const kind = attribute('Type')?.split('/').at(-1);
      const target = attribute('Target') ?? '';
      const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
      if (kind === 'worksheet') refuseIfOver('sheets', sheetPaths.set(attribute('Id'), path).size);
      if (kind === 'sharedStrings') lookups.strings = sharedStrings(read, path);
      if (kind === 'styles') lookups.dateStyles = dateStyles(read, path);
    },
  });

  const sheets: { name: string; path: string }[] = [];
  read('xl/workbook.xml', {
    open(tag, attribute) {
      if (tag === 'workbookPr')
        lookups.countsFrom1904 = /^(1|true)$/.test(attribute('date1904') ?? '');
      // A tab that holds only a chart has no path here.
      const path = tag === 'sheet' && sheetPaths.get(attribute('id'));
      if (path) refuseIfOver('sheets', sheets.push({ name: attribute('name') ?? '', path }));
    },
  });
  return { sheets, lookups };
}

function readCells(read: ReadPart, path: string, lookups: Lookups, grid: GridBuilder): void {
  let [line, column] = [0, -1];
  let cell: Cell | undefined;
  read(path, {
    // A row or a cell with no address follows the one before it.
    open(tag, attribute, parent) {
      if (tag === 'row') [line, column] = [Number(attribute('r')) || line + 1, -1];
      if (tag !== 'c' || parent !== 'row') return;
      const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(attribute('r') ?? '') ?? [];
      [line, column] = letters ? [Number(digits), columnOf(letters)] : [line, column + 1];
      cell = { type: attribute('t'), style: Number(attribute('s')), value: '' };
    },
    text(text, within) {
      if (cell && isValue(within)) cell.value = extended(cell.value, text);
    },
    close(tag) {
      if (tag !== 'c' || !cell) return;
      grid.add(line, column, cellText(cell, lookups));
      cell = undefined;
    },
  });
}

const columnOf = (letters: string) =>
  Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
