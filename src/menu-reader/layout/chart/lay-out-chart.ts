// The way from the pages of an allergen chart to a table like a spreadsheet's:
//
//   heading-rows, tick-stacks   where the columns of ticks start
//   frames, lanes               each table's part of the page, and its columns
//   name-blocks, printed-table  its rows, and what is in each cell
//   entries                     which rows are dishes, and which are sections
//   key, meanings               what each look of mark means
//   chart, transcript           all the tables as one
import type { Page } from '../../formats/pages.ts';
import { mayHoldChart } from '../../formats/pdf-drawings.ts';
import type { Reading } from '../../reading.ts';
import type { MenuFile } from '../menu-file.ts';
import { readTable } from '../read-table.ts';
import { linesOf } from './boxes.ts';
import { chartOf } from './chart.ts';
import { tablesIn, type ChartTable } from './find-tables.ts';
import { gripsFor, sheetOf, type Sheet } from './sheet.ts';
import { isPrice } from './signs.ts';
import { Transcript } from './transcript.ts';

const MIN_PRICED_LINES = 8;

/** Nothing, if the pages are an ordinary menu. */
export function layOutChart(pages: Page[], foods: string[]): MenuFile | undefined {
  if (!pages.some((page) => page.isScanned ?? page.drawings ?? mayHoldChart(page)))
    return undefined;
  for (const grip of gripsFor(pages)) {
    const sheets = pages.map((page, index) => sheetOf(page, index, grip));
    const tables = tablesIn(sheets, grip !== 'upright');
    if (tables.length === 0) continue;
    if (isAppendix(tables, sheets)) return undefined;
    const transcript = new Transcript(chartOf(sheets, tables, foods));
    return {
      table: transcript.table,
      original: () => transcript.original,
      read: (columns) => withDoubts(readTable(transcript.table, foods, columns), transcript),
    };
  }
  return undefined;
}

/** A menu with a chart at the back is still a menu. Tables of nutrition have many figures to a line. */
function isAppendix(tables: ChartTable[], sheets: Sheet[]): boolean {
  const charted = new Set(tables.map(({ sheet }) => sheet));
  const priced = sheets
    .flatMap((sheet) => (charted.has(sheet) ? [] : linesOf(sheet.spans)))
    .filter((line) => line.length < 7 && line.some(({ text }) => isPrice(text)));
  const rows = tables.reduce((sum, { entries }) => sum + entries.length, 0);
  return priced.length >= Math.max(MIN_PRICED_LINES, rows / 3);
}

function withDoubts(reading: Reading, { warnings, unsure }: Transcript): Reading {
  const isWhole = warnings.some(({ reason }) => reason.code === 'marks_not_read');
  for (const { line, text, reason } of warnings) reading.warn(line, text, reason);
  for (const [index, item] of reading.items.entries()) {
    const origin = reading.origins[index];
    const line = origin?.lines.find((one) => unsure.has(one));
    if (!origin || line === undefined) continue;
    item.isUnsure = true;
    item.unsureOf ??= item.name;
    if (!origin.needsCheck.includes('allergens')) origin.needsCheck.push('allergens');
    if (!isWhole) reading.warn(line, item.name, { code: 'marks_not_read' });
  }
  reading.skipped.sort((a, b) => a.line - b.line);
  return reading;
}
