// The way from the pages of an allergen chart to a table like a spreadsheet's:
//
//   heading-rows, tick-stacks   where the columns of ticks start
//   frames, lanes               each table's part of the page, and its columns
//   name-blocks, printed-table  its rows, and what is in each cell
//   entries                     which rows are dishes, and which are sections
//   key, notes, meanings        what each look of mark means
//   chart, transcript           all the tables as one
import type { Page } from '../../formats/pages.ts';
import { mayHoldChart } from '../../formats/pdf/pdf-drawings.ts';
import { most } from '../../most.ts';
import type { Reading } from '../../reading.ts';
import type { MenuFile } from '../menu-file.ts';
import { readTable } from '../read-table.ts';
import { linesOf } from './boxes.ts';
import { chartOf } from './chart.ts';
import type { ChartTable } from './entries.ts';
import { tablesIn } from './find-tables.ts';
import { isAllergenName } from './heading-rows.ts';
import { gripsFor, sheetOf, type Sheet } from './sheet.ts';
import { endsInPrice } from './signs.ts';
import { Transcript } from './transcript.ts';
import { textOfLine, wordCount } from './wording.ts';

const FEW = 8;
/** A line with more is from a table of nutrition. */
const MAX_FIGURES = 6;
/** A longer line is a chart's small print as likely as a menu's. */
const MAX_NAME_WORDS = 10;

/** Nothing, if the pages are an ordinary menu. */
export function layOutChart(pages: Page[], foods: string[]): MenuFile | undefined {
  if (!pages.some((page) => page.isScanned ?? page.drawings ?? mayHoldChart(page)))
    return undefined;
  const found = asBestHeld(pages);
  if (!found || isAside(found.tables, found.sheets)) return undefined;
  const transcript = new Transcript(chartOf(found.sheets, found.tables, foods));
  return {
    table: transcript.table,
    original: () => transcript.original,
    read: (columns) => withDoubts(readTable(transcript.table, foods, columns), transcript),
  };
}

function asBestHeld(pages: Page[]): { sheets: Sheet[]; tables: ChartTable[] } | undefined {
  let best;
  for (const grip of gripsFor(pages)) {
    const sheets = pages.map((page, index) => sheetOf(page, index, grip));
    const tables = tablesIn(sheets, grip !== 'upright');
    if (tables.length > 0) best = { sheets, tables };
    if (!tables.every(hasAllergensForRows)) break;
  }
  return best;
}

const hasAllergensForRows = ({ row, entries }: ChartTable) =>
  row.named === 0 && most(entries, ({ name }) => isAllergenName(name));

/** A menu with a chart at the back, or a legend set as a grid, is still a menu. */
function isAside(tables: ChartTable[], sheets: Sheet[]): boolean {
  const entries = tables.flatMap((table) => table.entries);
  const taken = new Set(entries.flatMap(({ spans }) => spans));
  const lines = sheets.flatMap(({ spans }) =>
    linesOf(spans.filter((span) => !taken.has(span) && !span.isTurned)),
  );
  const priced = lines
    .map(textOfLine)
    .filter((text) => endsInPrice(text) && (text.match(/\d+/g)?.length ?? 0) <= MAX_FIGURES);
  if (priced.length >= Math.max(FEW, entries.length / 3)) return true;
  const names = lines.filter((line) => wordCount(textOfLine(line)) <= MAX_NAME_WORDS);
  return entries.length < FEW && names.length > FEW + 3 * entries.length;
}

function withDoubts(reading: Reading, { warnings, notes, unsure }: Transcript): Reading {
  const isWhole = warnings.some(({ reason }) => reason.code === 'marks_not_read');
  for (const { line, text, reason } of warnings) reading.warn(line, text, reason);
  for (const [text, line] of notes) reading.warn(line, text, { code: 'note_for_several' });
  for (const [index, item] of reading.items.entries()) {
    const line = reading.origins[index]?.lines.find((one) => unsure.has(one));
    if (line === undefined) continue;
    reading.doubtItem(index);
    if (!isWhole) reading.warn(line, item.name, { code: 'marks_not_read' });
  }
  reading.skipped.sort((a, b) => a.line - b.line);
  return reading;
}
