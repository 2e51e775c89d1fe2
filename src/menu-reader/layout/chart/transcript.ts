// A chart as one table, with every line of its pages numbered.
import type { Remark, SkipReason, WarningReason } from '../../remark.ts';
import type { Column } from '../column.ts';
import type { OriginalLine, Table } from '../menu-file.ts';
import { around } from './boxes.ts';
import { inksOf } from './cells.ts';
import { chartColumns } from './chart-columns.ts';
import { rowsOf, rowWriter } from './chart-rows.ts';
import type { ChartTable } from './find-tables.ts';
import { outsideLines } from './outside-lines.ts';
import type { Sheet } from './sheet.ts';
import { textOf } from './wording.ts';

export interface Transcript {
  table: Table;
  original: OriginalLine[];
  warnings: Remark<WarningReason>[];
  /** The name on each line whose marks were not read surely. */
  unsure: Map<number, string>;
}

const OWN_HEADINGS = { section: 'Section', name: 'Name', description: 'Description' } as const;

export function transcribe(sheets: Sheet[], tables: ChartTable[], foods: string[]): Transcript {
  const columns = chartColumns(tables, foods);
  const onSheet = Map.groupBy(tables, ({ sheet }) => sheet);
  const inked = sheets.map((sheet) => {
    const [own, inkOf] = [onSheet.get(sheet) ?? [], inksOf(sheet.drawings)];
    return { sheet, own, inkOf, rows: own.flatMap((table) => rowsOf(table, columns, inkOf)) };
  });
  const allRows = inked.flatMap(({ rows }) => rows);
  const signs = new Set(allRows.flatMap(({ cells }) => cells.flatMap(({ mark }) => mark?.sign || [])));
  const pages = inked.map((page) => ({ ...page, outside: outsideLines(page.sheet, page.own, signs, page.inkOf) }));
  const key = pages.flatMap(({ outside }) => outside.flatMap((line) => line.key));
  const { write, hasWarnings, hasClaims } = rowWriter(allRows, columns, key);
  const isDrawn = allRows.some(({ cells }) => cells.some(({ mark }) => mark?.sign === ''));
  const hasOnlyClaims = hasClaims && columns.every(({ column }) => column.holds !== 'marks' || column.meaning === 'free');
  const isUnread = ({ sheet, isAdrift }: ChartTable) =>
    !(hasWarnings || hasOnlyClaims) || sheet.isScanned || isAdrift === true || (isDrawn && !sheet.hasDrawings);

  const fields = (['section', 'name', 'description'] as const).filter(
    (field) => field === 'name' || allRows.some(({ entry }) => (field === 'section' ? entry.isSection : entry.description)),
  );
  const headings = [...fields.map((field) => OWN_HEADINGS[field]), ...columns.map(({ heading }) => heading)];
  const guessed = [...fields.map((field): Column => ({ holds: 'field', field })), ...columns.map(({ column }) => column)];
  const table: Table = { rows: [], strays: [], layout: { headerIndex: 0, columns: guessed, score: columns.length } };
  const transcript: Transcript = { table, original: [], warnings: [], unsure: new Map() };
  const number = (cells: string[], place?: OriginalLine['place']) =>
    transcript.original.push({ line: transcript.original.length + 1, cells, place });
  const skip = (line: number, text: string, reason: SkipReason) => table.strays.push({ line, text, reason });

  let section = '';
  for (const [index, { sheet, own, rows, outside }] of pages.entries()) {
    if (sheet.spans.length === 0)
      transcript.warnings.push({ line: transcript.original.length + 1, text: '', reason: { code: 'page_not_read', page: index + 1 } });
    const list = (lines: typeof outside) => {
      for (const { text, box, key } of lines)
        skip(number([text], sheet.placeOf(box)), text, { code: key.length > 0 ? 'legend' : 'outside_chart' });
    };
    const start = around(own.map(({ row, headings }) => (headings.length > 0 ? row : { ...row, top: -Infinity }))).top;
    list(outside.filter(({ box }) => box.top < start));
    for (const [printed, itsRows] of Map.groupBy(rows, (row) => row.table)) {
      if (table.rows.length === 0) table.rows.push({ line: number(headings, sheet.placeOf(around([printed.row, ...printed.headings]))), cells: headings });
      else if (printed.headings.length > 0) {
        const cells = printed.lanes.map(({ heading }) => heading);
        skip(number(cells, sheet.placeOf(around(printed.headings))), cells.filter(Boolean).join(', '), { code: 'repeated_headings' });
      }
      for (const row of itsRows) {
        const { entry } = row;
        if (entry.isSection) {
          section = entry.name;
          skip(number([section], sheet.placeOf(entry.box)), section, { code: 'section_heading' });
          continue;
        }
        const { cells, isUnsure } = write(row);
        const lead = fields.map((field) => (field === 'section' ? section : entry[field]));
        const asPrinted = columns.map(({ lanes }, at) => {
          const lane = lanes.get(printed);
          return textOf((lane && entry.cells.get(lane)?.spans) ?? []) || (row.cells[at]?.mark ? (cells[at] ?? '') : '');
        });
        const line = number([...lead, ...asPrinted], sheet.placeOf(entry.box));
        table.rows.push({ line, cells: [...lead, ...cells] });
        if (isUnsure || isUnread(printed)) transcript.unsure.set(line, entry.name);
      }
    }
    list(outside.filter(({ box }) => box.top >= start));
  }
  const [first] = table.rows;
  if (first && tables.some(isUnread))
    transcript.warnings.push({ line: first.line, text: headings.filter(Boolean).join(', '), reason: { code: 'marks_not_read' } });
  return transcript;
}
