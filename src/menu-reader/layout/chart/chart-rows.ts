// Writes a chart's dishes out as a spreadsheet would have them.
import { MAY_CONTAIN } from '../../../domain/menu/allergen-words.ts';
import { fold } from '../../../domain/menu/fold.ts';
import type { Column } from '../column.ts';
import { linesOf } from './boxes.ts';
import { readCell, type Cell, type InkOf, type Mark } from './cells.ts';
import type { ChartColumn } from './chart-columns.ts';
import type { ChartTable, Entry } from './entries.ts';
import { statusMeant, type KeyEntry } from './key.ts';
import { claimWords, meaningsOf, STATUS_WORDS, type Meaning } from './meanings.ts';
import { TICK } from './signs.ts';
import { allergensIn, textOf, textOfLine } from './wording.ts';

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

const isClaim = (column: Column) =>
  (column.holds === 'marks' && column.meaning === 'free') ||
  (column.holds === 'diet' && column.meaning === 'suits');
const isWarning = (column: Column) =>
  !isClaim(column) &&
  (column.holds === 'marks' ||
    column.holds === 'diet' ||
    (column.holds === 'nothing' && column.isTicked === true));

/** A list's lines may each be an entry. One that ends in no allergen runs on, as "May contain" does. */
function wordsIn({ spans }: Cell, column: Column): string {
  if (column.holds !== 'allergen-list') return textOf(spans);
  const lines = linesOf(spans).map(textOfLine);
  const isEntry = (line: string, next = '') =>
    /\p{L}$/u.test(line) &&
    /^\p{Lu}/u.test(next) &&
    allergensIn(line.split(' ').at(-1) ?? '').length > 0;
  return lines
    .map((line, index) => (isEntry(line, lines[index + 1]) ? `${line},` : line))
    .join(' ');
}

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

/** `isLegible` is false where no dish was found to contain anything, as the ticks may have been missed. */
export function rowWriter(rows: ChartRow[], columns: ChartColumn[], key: KeyEntry[]) {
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
  const isLegible =
    warnings.length > 0
      ? rows.some(({ marked }) =>
          warnings.some((index) => saysContains(marked[index] ?? { words: '' })),
        )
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
    return {
      cells: written.map(({ text }) => text),
      isUnsure: entry.isUnsure || written.some(({ isSure }) => !isSure),
    };
  }
  return { write, isLegible };
}

function warningOf(meaning: Meaning | undefined, words: string): { text: string; isSure: boolean } {
  const folded = fold(words);
  const maybe = folded.search(MAY_CONTAIN);
  // In "wheat, may contain barley" the wheat is there.
  const isThere =
    maybe > 0 &&
    allergensIn(folded.slice(0, maybe)).length > 0 &&
    folded.slice(maybe).split(' ').length > 2;
  if (meaning?.status === 'contains' || isThere) {
    const isSure = (meaning?.isSure ?? true) && (maybe < 0 || isThere) && !words.includes('*');
    return { text: words ? `X - ${words}` : STATUS_WORDS.contains, isSure };
  }
  if (meaning)
    return {
      text: STATUS_WORDS[meaning.status],
      isSure: meaning.isSure && (!words || meaning.status !== 'free'),
    };
  const isKnown =
    /^(?:\??|n\/a)$/i.test(words) ||
    allergensIn(words).length > 0 ||
    statusMeant(words) !== undefined;
  return { text: words, isSure: isKnown };
}
