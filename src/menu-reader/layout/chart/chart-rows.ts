// Writes a chart's dishes out as a spreadsheet would have them.
import type { Column } from '../column.ts';
import { looksLikeHeading } from '../headings.ts';
import { warningOf, wordsIn } from './cell-words.ts';
import { readCell, type InkOf, type Mark } from './cells.ts';
import type { ChartColumn } from './chart-columns.ts';
import type { ChartTable, Entry } from './entries.ts';
import { statusMeant, type KeyEntry } from './key.ts';
import { claimWords, meaningsOf } from './meanings.ts';
import { TICK } from './signs.ts';
import { allergensIn } from './wording.ts';

export interface ChartRow {
  table: ChartTable;
  entry: Entry;
  /** One for each column, unless it is a section's title. */
  marked: ReturnType<typeof readCell>[];
}

export interface Written {
  cells: string[];
  isUnsure: boolean;
}

/** Most dishes lack most allergens, so a chart with more marks may be ticking what they are free of. */
const CROWDED = { columns: 7, share: 0.6 };

const isClaim = (column: Column) =>
  (column.holds === 'marks' && column.meaning === 'free') ||
  (column.holds === 'diet' && column.meaning === 'suits');
const isWarning = (column: Column) =>
  !isClaim(column) &&
  (column.holds === 'marks' ||
    column.holds === 'diet' ||
    (column.holds === 'nothing' && column.isTicked === true));

export function rowsOf(table: ChartTable, columns: ChartColumn[], inkOf: InkOf): ChartRow[] {
  const covered = new Set(
    columns.flatMap(({ column, lanes }) =>
      column.holds === 'marks' && lanes.has(table) ? column.allergens : [],
    ),
  );
  return table.entries.map((entry) => ({
    table,
    entry,
    marked: (entry.isSection ? [] : columns).map(({ column, lanes }) => {
      const lane = lanes.get(table);
      // A blank would say that the dish lacks what its table does not speak of.
      if (!lane)
        return {
          words:
            column.holds === 'marks' && !column.allergens.every((one) => covered.has(one))
              ? '?'
              : '',
        };
      const cell = entry.cells.get(lane) ?? { spans: [], drawn: [] };
      return isClaim(column) || isWarning(column)
        ? readCell(cell, inkOf)
        : { words: wordsIn(cell, column) };
    }),
  }));
}

/**
 * `isLegible` is false where no dish was found to contain anything, as the ticks may have been missed, and
 * where the ticks may say what dishes are free of.
 */
export function rowWriter(
  rows: ChartRow[],
  columns: ChartColumn[],
  key: KeyEntry[],
  isTitledFree: boolean,
) {
  const marksUnder = (test: (column: Column) => boolean) =>
    columns.flatMap(({ column }, index): Mark[][] =>
      test(column) ? [rows.flatMap(({ marked }) => marked[index]?.mark ?? [])] : [],
    );
  const meanings = meaningsOf(marksUnder(isWarning), key);
  const claimLooks = new Set(
    marksUnder(isClaim)
      .flat()
      .map(({ look }) => look),
  );
  const hasTicks = marksUnder(() => true)
    .flat()
    .some(({ sign }) => TICK.test(sign));
  const warnings = columns.flatMap(({ column }, index) =>
    isWarning(column) && column.holds !== 'diet' ? index : [],
  );
  const saysContains = ({ mark, words }: ChartRow['marked'][number]) =>
    mark
      ? meanings.get(mark.look)?.status === 'contains'
      : (statusMeant(words) ?? (allergensIn(words).length > 0 && 'contains')) === 'contains';
  const cells = rows.flatMap(({ marked }) => warnings.flatMap((index) => marked[index] ?? []));
  const found = cells.filter(saysContains).length;
  const isCrowded = warnings.length >= CROWDED.columns && found > CROWDED.share * cells.length;
  const mayTickFree =
    (isCrowded || isTitledFree) && !key.some(({ status }) => status === 'contains');
  const isLegible =
    warnings.length > 0
      ? found > 0 && !mayTickFree
      : claimLooks.size > 0 || rows.some(({ table }) => table.row.isWorded);

  function write({ marked, entry }: ChartRow): Written {
    const written = marked.map(({ mark, words }, index) => {
      const column = columns[index]?.column ?? { holds: 'nothing' };
      if (isWarning(column)) return warningOf(mark && meanings.get(mark.look), words);
      return {
        text: mark && !words ? claimWords(mark, claimLooks, hasTicks) : words,
        isSure: true,
      };
    });
    // With nothing beside it, a spreadsheet's "BLT" is a section's title.
    const needsDash = looksLikeHeading(entry.name, false) && written.every(({ text }) => !text);
    return {
      cells: written.map(({ text }, index) => (needsDash && index === warnings[0] ? '-' : text)),
      isUnsure: entry.isUnsure || written.some(({ isSure }) => !isSure),
    };
  }
  return { write, isLegible };
}
