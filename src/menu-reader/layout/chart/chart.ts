// Reads all of a file's tables as one, by the key that any of its pages gives.
import { readCodeLegend } from '../../fields/code-legend.ts';
import { down } from './boxes.ts';
import { inksOf } from './cells.ts';
import { chartColumns, type ChartColumn } from './chart-columns.ts';
import { rowsOf, rowWriter, type ChartRow, type Written } from './chart-rows.ts';
import type { ChartTable } from './entries.ts';
import { keyIn } from './key.ts';
import { isFreeFromTitle } from './notes.ts';
import { outsideLines, type OutsideLine } from './outside-lines.ts';
import type { Sheet } from './sheet.ts';

export interface Chart {
  columns: ChartColumn[];
  pages: ChartPage[];
  /** Whether some table's marks are in doubt throughout. */
  isUnread: boolean;
}

export interface ChartPage {
  sheet: Sheet;
  rows: (ChartRow & Written)[];
  outside: (OutsideLine & { isKey: boolean })[];
}

export function chartOf(sheets: Sheet[], tables: ChartTable[], foods: string[]): Chart {
  const onSheet = Map.groupBy(tables, ({ sheet }) => sheet);
  const outside = new Map(
    sheets.map((sheet) => [sheet, outsideLines(sheet, onSheet.get(sheet) ?? [])]),
  );
  // A legend of numbers may be set in columns, with a gloss under each entry.
  const notes = [...outside.values()]
    .flat()
    .filter(({ text }) => /^\W?[\dA-Z]{1,3}\b|[:=]/.test(text));
  const { codes, legends } = readCodeLegend(notes.map(({ text }, line) => ({ line, text })));
  const columns = chartColumns(tables, foods, codes);

  const inked = sheets.map((sheet) => {
    const inkOf = inksOf(sheet.drawings);
    return {
      sheet,
      inkOf,
      rows: (onSheet.get(sheet) ?? []).flatMap((table) => rowsOf(table, columns, inkOf)),
    };
  });
  const rows = inked.flatMap((page) => page.rows);
  const signs = new Set(
    rows.flatMap(({ marked }) => marked.flatMap(({ mark }) => mark?.sign ?? [])),
  );
  const keys = new Map(
    inked.flatMap(({ sheet, inkOf }) => {
      const drawings = sheet.drawings.toSorted((a, b) => down(a) - down(b));
      return (outside.get(sheet) ?? []).map(
        (line) => [line, keyIn(line.spans, signs, drawings, inkOf)] as const,
      );
    }),
  );
  const isTitledFree = tables.some(({ sheet, row }) =>
    outside.get(sheet)?.some(({ top, text }) => top < row.top && isFreeFromTitle(text)),
  );
  const { write, isLegible } = rowWriter(rows, columns, [...keys.values()].flat(), isTitledFree);
  const hasDrawnMarks = signs.has('');
  const isUnread = ({ sheet, isInDoubt }: ChartTable) =>
    !isLegible || isInDoubt || sheet.isScanned || (hasDrawnMarks && !sheet.hasDrawings);
  const codeLines = new Set(notes.filter((_, line) => legends.has(line)));

  const pages = inked.map(({ sheet, rows: own }) => ({
    sheet,
    rows: own.map((row) => {
      const { cells, isUnsure } = write(row);
      return { ...row, cells, isUnsure: isUnsure || isUnread(row.table) };
    }),
    outside: (outside.get(sheet) ?? []).map((line) => ({
      ...line,
      isKey: codeLines.has(line) || Boolean(keys.get(line)?.length),
    })),
  }));
  return { columns, pages, isUnread: tables.some(isUnread) };
}
