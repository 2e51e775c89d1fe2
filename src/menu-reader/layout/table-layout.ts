import { fold } from '../../domain/menu/fold.ts';
import { indexOfField, type Column } from './column.ts';
import { guessColumns } from './columns.ts';
import { chartLayout, isText, pricedLayout } from './headless-layouts.ts';
import { codesOfTable } from './table-key.ts';
import { withTickedColumns } from './ticked-columns.ts';
import { readPrices } from '../fields/prices.ts';
import type { Grid, Row } from '../formats/content.ts';
import { most } from '../most.ts';

export interface Layout {
  /** The index of the row of headings, or -1 for a table that has none. */
  headerIndex: number;
  columns: Column[];
  /** How sure the guess is, for choosing between sheets or separators. */
  score: number;
}

const ROWS_SEARCHED = 30;

/** The lowest score: no heading was understood. */
export const GUESSED_FROM_CELLS = 1;

/** "Vegan" or "Large" may as well be a dish's cell as a heading. */
const isSure = ({ holds }: Column) => !['nothing', 'diet', 'size'].includes(holds);

/** Those of the grids that look like a menu, each with its layout. */
export function likeliestFirst<T extends Grid>(
  grids: T[],
  foods: string[],
): (T & { layout: Layout })[] {
  return grids
    .flatMap((grid) => {
      const layout = guessLayout(grid.rows, foods);
      return layout ? [{ ...grid, layout: withTicksFound(layout, grid.rows) }] : [];
    })
    .sort((a, b) => b.layout.score - a.layout.score);
}

/** Rows of one width under headings that we do not know. A manager can say what they hold. */
export function unknownLayout(rows: Row[], foods: string[]): Layout | undefined {
  const headings = rows[0]?.cells ?? [];
  const isEven = most(rows.slice(1), ({ cells }) => cells.length === headings.length);
  if (headings.length < 2 || !isEven || headings.join().match(/\d/)) return undefined;
  return { headerIndex: 0, columns: guessColumns(headings, foods), score: 0 };
}

/** Finds the headings below any title rows, or failing that, guesses from the cells themselves. */
function guessLayout(rows: Row[], foods: string[]): Layout | undefined {
  const candidates = rows
    .slice(0, ROWS_SEARCHED)
    .flatMap((_, index) => layoutUnder(rows, index, foods) ?? []);
  return candidates.toSorted((a, b) => b.score - a.score)[0] ?? layoutFromCells(rows, foods);
}

/** Headings that we know, with no column of names under them. */
export function lacksNames([first]: Row[]): boolean {
  const columns = guessColumns(first?.cells ?? [], []);
  const understood = columns.filter(isSure);
  const isHeadings =
    understood.length > 1 &&
    understood.length > columns.length / 2 &&
    !first?.cells.join().match(/\d|: | - /);
  return isHeadings && indexOfField(columns, 'name') < 0;
}

function layoutUnder(rows: Row[], headerIndex: number, foods: string[]): Layout | undefined {
  const headings = rows[headerIndex]?.cells ?? [];
  const below = rows.slice(headerIndex + 1, headerIndex + 1 + ROWS_SEARCHED);
  // A row of headings holds no price, and no tick.
  if (headings.some((cell) => readPrices(cell) ?? /^(x|yes|✓)$/i.test(cell))) return undefined;

  const columns = underGroupHeadings(guessColumns(headings, foods, below), rows[headerIndex - 1]);
  const understood = columns.filter(({ holds }) => holds !== 'nothing');
  if (indexOfField(columns, 'name') >= 0) {
    const isLoneName = understood.length === 1;
    const isPlainHeading =
      headings.every((cell) => cell.split(' ').length <= 2) &&
      (headings.length > 1 || (headerIndex === 0 && !/[,;|]/.test(headings.join())));
    // A heading that is merged across columns stands in each, and counts once.
    const distinct = new Set(understood.map((column) => JSON.stringify(column)));
    return isLoneName && !isPlainHeading
      ? undefined
      : { headerIndex, columns, score: distinct.size + 1 };
  }

  // An allergen grid often leaves the heading over its dishes blank. Its rows are mostly marks,
  // which tells it from a line of text that happens to name two allergens.
  const nameIndex = columns.findIndex(
    ({ holds }, index) =>
      holds === 'nothing' && most(below, ({ cells }) => isText(cells[index] ?? '')),
  );
  const isWide = most(below, ({ cells }) => cells.length === headings.length);
  const evidence = headings[nameIndex] ? understood.filter(isSure) : understood;
  if (evidence.length < 2 || nameIndex < 0 || !isWide) return undefined;
  return {
    headerIndex,
    columns: columns.with(nameIndex, { holds: 'field', field: 'name' }),
    score: understood.length,
  };
}

/** "Free from" or "May contain" on the row above holds for the allergens from there to the next heading. */
function underGroupHeadings(columns: Column[], above: Row | undefined): Column[] {
  let group = '';
  return columns.map((column, index) => {
    group = fold(above?.cells[index] ?? '') || group;
    if (column.holds !== 'marks' || column.meaning !== 'contains') return column;
    if (/^(?:free (?:from|of)|does not contain|without)$/.test(group))
      return { ...column, meaning: 'free' };
    return group === 'may contain' ? { ...column, meaning: 'may_contain' } : column;
  });
}

function layoutFromCells(rows: Row[], foods: string[]): Layout | undefined {
  const sample = rows.slice(0, ROWS_SEARCHED);
  const layout = chartLayout(sample, foods) ?? pricedLayout(sample);
  return layout && { ...layout, score: GUESSED_FROM_CELLS };
}

/** A tick may be in any row, so this looks at them all. */
export function withTicksFound(layout: Layout, rows: Row[]): Layout {
  const { headerIndex, columns } = layout;
  const [headings = [], body] = [rows[headerIndex]?.cells, rows.slice(headerIndex + 1)];
  if (!columns.some(({ holds }) => holds === 'nothing')) return layout;
  return {
    ...layout,
    columns: withTickedColumns(columns, headings, body, () => codesOfTable(rows).codes),
  };
}
