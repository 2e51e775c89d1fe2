import { most } from '../../most.ts';
import { looksLikeHeading } from '../headings.ts';
import { across, around, down, heightOf, linesOf, outside, widthOf } from './boxes.ts';
import { entriesOf, sectionTitled, type Entry } from './entries.ts';
import { framesOn, namesIn, type Frame } from './frames.ts';
import { headingRowsIn } from './heading-rows.ts';
import { statusMeant } from './key.ts';
import { middleOf } from './lanes.ts';
import { printedTable, type PrintedTable } from './printed-table.ts';
import type { Sheet } from './sheet.ts';
import { endsInPrice, isPrice, isTick, isWords } from './signs.ts';
import { headingRowOverTicks } from './tick-stacks.ts';
import { wordedRowsIn } from './worded-tables.ts';
import { allergensIn, phrasesOf, textOf } from './wording.ts';

export interface ChartTable extends PrintedTable {
  entries: Entry[];
}

/** With no tick to show for it, a chart needs this many allergens and dishes. */
const UNTICKED = { allergens: 5, dishes: 3 };

export function tablesIn(sheets: Sheet[], needsHeadings: boolean): ChartTable[] {
  const tables: ChartTable[] = [];
  let before: ChartTable[] = [];
  for (const sheet of sheets) {
    const read = (frames: Frame[]) => frames.map((frame) => tableIn(sheet, frame)).filter(isChart);
    let own = read(framesOn(sheet, headingRowsIn(sheet.spans)));
    if (own.length === 0 && !needsHeadings) own = read(framesOn(sheet, wordedRowsIn(sheet.spans)));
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

/** A menu's footer may name every allergen in a row, but has no ticks under them, or has a menu there. */
function isChart(table: ChartTable): boolean {
  const { ticks, clutter, dishes } = tally(table);
  if (table.row.isWorded) return ticks > 1 && ticks > dishes / 3;
  if (ticks > 1) return clutter < ticks / 2 && (table.row.named > 3 || ticks > dishes / 2);
  const { named, left, right, top } = table.row;
  const under = table.sheet.spans.filter(
    (span) =>
      span.top > top &&
      down(span) > table.body.top &&
      down(span) < table.body.bottom &&
      span.right > left &&
      span.left < right &&
      (isWords(span.text) || isPrice(span.text)),
  );
  const last = table.entries.at(-1)?.box.bottom ?? 0;
  const isClear = under.filter((span) => span.top < last).length <= dishes / 4;
  const isPriced = most(
    table.entries,
    ({ name, description }) => endsInPrice(name) || endsInPrice(description),
  );
  return !isPriced && named >= UNTICKED.allergens && dishes >= UNTICKED.dishes && isClear;
}

function tally({ entries, row }: ChartTable) {
  const counts = {
    ticks: 0,
    clutter: 0,
    dishes: entries.filter((entry) => !entry.isSection).length,
  };
  for (const [lane, { spans, drawn, shade }] of entries.flatMap(({ cells }) => [...cells])) {
    if (outside(middleOf(lane), row.left, row.right) > 0) continue;
    const text = textOf(spans);
    if (row.isWorded) {
      counts.ticks += Math.min(1, allergensIn(text).length);
      continue;
    }
    const fits = widthOf(around(spans)) < 1.3 * Math.max(row.pitch, lane.to - lane.from);
    const isWorded = fits && (allergensIn(text).length > 0 || statusMeant(text) !== undefined);
    if (isPrice(text) || (/\p{L}{4}/u.test(text) && !isWorded)) counts.clutter++;
    else if (drawn.length > 0 || shade || isWorded || spans.some((span) => isTick(span.text)))
      counts.ticks++;
  }
  return counts;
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
