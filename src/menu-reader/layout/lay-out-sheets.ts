import type { Sheet, Sheets } from '../formats/content.ts';
import { Reading } from '../reading.ts';
import type { MenuFile, Table } from './menu-file.ts';
import { readList } from './read-list.ts';
import { readTable } from './read-table.ts';
import { likeliestFirst, unknownLayout } from './table-layout.ts';
import { isTicked } from './ticked-columns.ts';
import { upright } from './upright.ts';

/** Reads the sheet most like a menu, and any with the same columns, such as one for each course. */
export function layOutSheets(content: Sheets, foods: string[]): MenuFile {
  const sheets = content.sheets
    .filter(({ rows, strays }) => rows.length + strays.length > 0)
    .map(upright);
  const tables = likeliestFirst(sheets, foods);
  const [best] = tables;
  if (!best) return layOutAsList(sheets, foods);

  const columnsOf = ({ layout }: Table) =>
    JSON.stringify(layout.columns.map((column) => column.holds === 'nothing' || column));
  // "Glass" may be a price on one sheet and glassware on the next.
  const headingsOf = ({ rows, layout }: Table) => rows[layout.headerIndex]?.cells.join();
  const alike = tables.filter(
    (table) =>
      columnsOf(table) === columnsOf(best) ||
      (headingsOf(table) !== undefined && headingsOf(table) === headingsOf(best)),
  );
  // A manager corrects one sheet's columns for all, so it shows those that are ticked on any.
  const shown = best.layout.columns.map(
    (column, index) => alike.map(({ layout }) => layout.columns[index]).find(isTicked) ?? column,
  );
  return {
    table: { ...best, layout: { ...best.layout, columns: shown } },
    original: () =>
      alike.flatMap(({ name, rows }) =>
        rows.map(({ line, cells }) => ({ line, cells, sheet: name })),
      ),
    read(columns) {
      const reading = new Reading();
      for (const { name } of sheets) {
        const table = alike.find((candidate) => candidate.name === name);
        if (table) reading.include(readTable(table, foods, columns), name, alike.length > 1);
        else reading.warn(1, name, { code: 'sheet_differs', sheetRead: best.name });
      }
      return reading;
    },
  };
}

/** With no headings that we know, the cells are a typed list until a manager says otherwise. */
function layOutAsList(sheets: Sheet[], foods: string[]): MenuFile {
  // Several sheets are one list, numbered straight through.
  const rows = sheets
    .flatMap((sheet) => sheet.rows)
    .map((row, index) => ({ ...row, line: index + 1 }));
  const strays = sheets.flatMap((sheet) => sheet.strays);
  const layout = unknownLayout(rows, foods);
  const table = layout && { rows, strays, layout };
  return {
    table,
    original: () => rows.map(({ line, cells }) => ({ line, cells })),
    read(columns) {
      if (table && columns) return readTable(table, foods, columns);
      const reading = readList(
        rows.map(({ line, cells }) => ({ line, text: cells.join(' ') })),
        foods,
      );
      reading.skipAll(strays);
      return reading;
    },
  };
}
