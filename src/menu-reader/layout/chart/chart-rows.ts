// Writes a chart's dishes out as a spreadsheet would have them.
import { MAY_CONTAIN } from '../../../domain/menu/allergen-words.ts';
import { fold } from '../../../domain/menu/fold.ts';
import type { Column } from '../column.ts';
import { readCell, type InkOf, type Mark } from './cells.ts';
import type { ChartColumn } from './chart-columns.ts';
import type { Entry } from './entries.ts';
import type { ChartTable } from './find-tables.ts';
import { statusMeant, type KeyEntry } from './key.ts';
import { claimWords, meaningsOf, STATUS_WORDS, type Meaning } from './meanings.ts';
import { TICK } from './signs.ts';
import { allergensIn, textOf } from './wording.ts';

export interface ChartRow {
  table: ChartTable;
  entry: Entry;
  /** One for each column, unless it is a section's title. */
  cells: ReturnType<typeof readCell>[];
}

export interface Written {
  cells: string[];
  isUnsure: boolean;
}

const isClaim = (column: Column) =>
  (column.holds === 'marks' && column.meaning === 'free') || (column.holds === 'diet' && column.meaning === 'suits');
const isWarning = (column: Column) =>
  !isClaim(column) && (column.holds === 'marks' || column.holds === 'diet' || (column.holds === 'nothing' && column.isTicked === true));

export function rowsOf(table: ChartTable, columns: ChartColumn[], inkOf: InkOf): ChartRow[] {
  const covered = new Set(columns.flatMap(({ column, lanes }) => (column.holds === 'marks' && lanes.has(table) ? column.allergens : [])));
  return table.entries.map((entry) => ({
    table,
    entry,
    cells: (entry.isSection ? [] : columns).map(({ column, lanes }) => {
      const lane = lanes.get(table);
      // A blank would say that the dish lacks what its table does not speak of.
      if (!lane) return { words: column.holds === 'marks' && !column.allergens.every((one) => covered.has(one)) ? '?' : '' };
      const cell = entry.cells.get(lane) ?? { spans: [], drawn: [] };
      return isClaim(column) || isWarning(column) ? readCell(cell, inkOf) : { words: textOf(cell.spans) };
    }),
  }));
}

/** `hasWarnings` is whether any mark says that a dish has an allergen. */
export function rowWriter(rows: ChartRow[], columns: ChartColumn[], key: KeyEntry[]) {
  const marksUnder = (test: (column: Column) => boolean) =>
    columns.flatMap(({ column }, index): Mark[][] => (test(column) ? [rows.flatMap(({ cells }) => cells[index]?.mark ?? [])] : []));
  const meanings = meaningsOf(marksUnder(isWarning), key);
  const claimLooks = new Set(marksUnder(isClaim).flat().map(({ look }) => look));
  const hasTicks = marksUnder(() => true).flat().some(({ sign }) => TICK.test(sign));
  const hasWarnings =
    [...meanings.values()].some(({ status }) => status !== 'free' && status !== 'unknown') ||
    rows.some(({ cells }) => columns.some(({ column }, index) => isWarning(column) && (cells[index]?.words.length ?? 0) > 1));

  function write({ cells, entry }: ChartRow): Written {
    const written = cells.map(({ mark, words }, index) => {
      const column = columns[index]?.column ?? { holds: 'nothing' };
      if (isWarning(column)) return warningOf(mark && meanings.get(mark.look), words);
      return { text: mark && !words ? claimWords(mark, claimLooks, hasTicks) : words, isSure: true };
    });
    return { cells: written.map(({ text }) => text), isUnsure: entry.isUnsure || written.some(({ isSure }) => !isSure) };
  }
  return { write, hasWarnings, hasClaims: claimLooks.size > 0 };
}

function warningOf(meaning: Meaning | undefined, words: string): { text: string; isSure: boolean } {
  const folded = fold(words);
  const maybe = folded.search(MAY_CONTAIN);
  // In "wheat, may contain barley" the wheat is there.
  const isThere = maybe > 0 && allergensIn(folded.slice(0, maybe)).length > 0 && folded.slice(maybe).split(' ').length > 2;
  if (meaning?.status === 'contains' || isThere) {
    const isSure = (meaning?.isSure ?? true) && (maybe < 0 || isThere) && !words.includes('*');
    return { text: words ? `X - ${words}` : STATUS_WORDS.contains, isSure };
  }
  if (meaning) return { text: STATUS_WORDS[meaning.status], isSure: meaning.isSure && (!words || meaning.status !== 'free') };
  const isKnown = /^(?:\??|n\/a)$/i.test(words) || allergensIn(words).length > 0 || statusMeant(words) !== undefined;
  return { text: words, isSure: isKnown };
}
