import { most } from '../../most.ts';
import { looksLikeHeading } from '../headings.ts';
import { across, around, down, heightOf, linesOf, outside } from './boxes.ts';
import { entriesOf, sectionTitled, type ChartTable } from './entries.ts';
import { isChart, isPlainlyHeaded, tally } from './evidence.ts';
import { framesOn, namesIn, type Frame } from './frames.ts';
import { headingRowsIn, MAX_TABLES } from './heading-rows.ts';
import { printedTable } from './printed-table.ts';
import type { Sheet } from './sheet.ts';
import { headingRowOverTicks } from './tick-stacks.ts';
import { wordedRowsIn } from './worded-tables.ts';
import { phrasesOf } from './wording.ts';

/** `needsHeadings` is for a page that is not held upright, where less would be taken for a chart by chance. */
export function tablesIn(sheets: Sheet[], needsHeadings: boolean): ChartTable[] {
  const tables: ChartTable[] = [];
  let before: ChartTable[] = [];
  for (const sheet of sheets) {
    const read = (frames: Frame[]) =>
      frames
        .map((frame) => tableIn(sheet, frame))
        .filter((table) => isChart(table) && (!needsHeadings || isPlainlyHeaded(table)));
    let own = read(framesOn(sheet, headingRowsIn(sheet.spans)));
    if (own.length === 0 && !needsHeadings)
      own = read(framesOn(sheet, wordedRowsIn(sheet.spans).slice(0, MAX_TABLES)));
    const row = own.length > 0 || needsHeadings ? undefined : headingRowOverTicks(sheet);
    const byTicks = row ? read(framesOn(sheet, [row])) : [];
    if (byTicks.some(({ headings }) => headings.length > 0)) own = byTicks;
    const carried = before.flatMap((table) => carriedOver(table, sheet, own) ?? []);
    if (own.length + carried.length === 0) own = byTicks;
    const found = [...carried, ...own];
    addTitles(own, found);
    tables.push(...found);
    if (found.length > 0) before = found.filter(({ body }) => body.bottom === Infinity);
  }
  dropSoleCorner(tables);
  return tables;
}

/** Words that stand over the names of every table, with no section below, only say "Dish" in some way. */
function dropSoleCorner(tables: ChartTable[]): void {
  const sections = tables.flatMap(({ entries }) => entries.filter(({ isSection }) => isSection));
  if (sections.some(({ name }) => name !== sections[0]?.name || looksLikeHeading(name, true)))
    return;
  for (const { entries, corner } of tables)
    if (entries[0]?.spans.some((span) => corner.includes(span))) entries.shift();
}

function tableIn(sheet: Sheet, frame: Frame): ChartTable {
  const table = printedTable(sheet, frame);
  return { ...table, entries: entriesOf(table) };
}

/** A table may run on to the next page with no headings, above any that start there. */
function carriedOver(earlier: ChartTable, sheet: Sheet, own: ChartTable[]): ChartTable | undefined {
  const { row, lanes } = earlier;
  const below = own.filter((table) => table.row.left < row.right && table.row.right > row.left);
  const body = {
    ...earlier.body,
    top: -Infinity,
    bottom: around(below.map((table) => table.row)).top,
  };
  const names = namesIn(sheet.spans, { ...body, right: row.left });
  if (!names) return undefined;
  const table = tableIn(sheet, {
    row,
    body,
    names,
    lanes,
    headings: [],
    corner: [],
    isInDoubt: false,
  });
  const { ticks, clutter } = tally(table);
  const isShifted = Math.abs(names.left - earlier.names.left) > row.pitch / 3;
  const dishes = table.entries.filter(({ cells }) => cells.size > 0);
  if (
    ticks <= 2 * clutter ||
    (below.length > 0 && most(dishes, ({ isUnsure }) => isUnsure || isShifted))
  )
    return undefined;
  return {
    ...table,
    isInDoubt:
      earlier.isInDoubt || isShifted || (row.named > 0 && table.lanes.length > lanes.length),
  };
}

/** A section may have a table to itself, with its title just above the headings. */
function addTitles(tables: ChartTable[], all: ChartTable[]): void {
  const taken = new Set(all.flatMap(({ entries }) => entries.flatMap(({ spans }) => spans)));
  for (const { sheet, row, body, entries } of tables) {
    const above = sheet.spans.filter(
      (span) =>
        down(span) < row.top &&
        !span.isTurned &&
        outside(across(span), body.left, body.right) === 0,
    );
    const line = linesOf(above).at(-1);
    if (!line || entries[0]?.isSection || line.some((span) => taken.has(span))) continue;
    const box = around(line);
    const title = phrasesOf(line).length === 1 && sectionTitled(line);
    if (title && row.top - box.bottom < 3 * heightOf(box)) entries.unshift(title);
  }
}
