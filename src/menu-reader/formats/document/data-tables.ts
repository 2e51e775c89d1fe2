import { statementsIn } from '../../fields/diet-words.ts';
import type { FlowLine } from '../flow.ts';
import { refuseIfOver } from '../limits.ts';
import type { Run } from '../pages.ts';
import { isLine, textOf, type Block } from './flow-writer.ts';
import { hasWords, isBarePrice } from './price-shapes.ts';
import { filledCells, type PlacedCell, type TableGrid } from './table-grid.ts';

type Rows = Run[][][];

const HEADING_ROWS = 5;
const PLAIN = { font: '', size: 0 };

/** The table, or each of those that stand side by side in it, and then what is struck out. */
export function dataTables(grid: TableGrid): Block[] {
  const filled = filledCells(grid);
  const width = grid.reduce((widest, { length }) => Math.max(widest, length), 0);
  const isUnderAllergen: boolean[] = [];
  let characters = 0;

  function runsAt(row: number, column: number): Run[] {
    const cell = grid[row]?.[column];
    if (cell?.column !== column) return [];
    const runs = runsOf(cell);
    const text = textOf(runs);
    refuseIfOver('characters', (characters += text.length));
    // A price beside both a name and the description under it is one price.
    if (cell.row < row && isBarePrice(text) && fontOf(filled[row]) !== fontOf(filled[cell.row]))
      return [];
    if (row < HEADING_ROWS) isUnderAllergen[column] ||= statementsIn(text, []).length > 0;
    // A picture under an allergen says something, and only the manager can see what.
    if (isUnderAllergen[column] && !text && cell.hasPicture) return [{ ...PLAIN, text: '?' }];
    return runs;
  }

  const isWithdrawn = (cells: PlacedCell[]) =>
    cells[0]?.blocks.every((block) => isLine(block) && block.isFurniture);
  const rows = filled.flatMap((cells, row) =>
    cells.length === 0 || isWithdrawn(cells)
      ? []
      : [Array.from({ length: width }, (_, column) => runsAt(row, column))],
  );
  const withdrawn = filled.filter(isWithdrawn).flatMap(([name]) => name?.blocks ?? []);
  return [...sideBySide(withoutBlanks(rows)).map((part) => ({ rows: part })), ...withdrawn];
}

const fontOf = (cells: PlacedCell[] = []) => cells[0]?.blocks.find(isLine)?.runs[0]?.font;

function runsOf({ blocks }: PlacedCell): Run[] {
  const lines = blocks.filter((block): block is FlowLine => isLine(block) && !block.isFurniture);
  const runs: Run[] = [];
  for (const line of lines) {
    const above = runs.at(-1);
    if (above) above.text += '\n';
    for (const run of line.runs) {
      const last = runs.at(-1);
      if (last?.font === run.font && last.size === run.size) last.text += run.text;
      else runs.push({ ...run });
    }
  }
  return runs;
}

function withoutBlanks(rows: Rows): Rows {
  const isUsed = rows[0]?.map((_, column) => rows.some((cells) => cells[column]?.length)) ?? [];
  return rows
    .map((cells) => cells.filter((_, column) => isUsed[column]))
    .filter((cells) => cells.some(({ length }) => length > 0));
}

/** Columns that go name, price, name, price are two lists. */
function sideBySide(rows: Rows): Rows[] {
  const kinds = (rows[0] ?? []).map((_, column) => {
    const texts = rows.map((cells) => textOf(cells[column] ?? [])).filter(Boolean);
    const isMostly = (test: (text: string) => boolean) =>
      texts.filter(test).length * 2 >= texts.length;
    if (isMostly(isBarePrice)) return 'p';
    return isMostly(hasWords) ? 'w' : '-';
  });
  const width = /^(w{1,2}p{1,3})\1{1,2}$/.exec(kinds.join(''))?.[1]?.length;
  if (!width || hasDistinctHeadings(rows[0] ?? [])) return rows.length > 0 ? [rows] : [];
  return Array.from({ length: kinds.length / width }, (_, part) =>
    withoutBlanks(rows.map((cells) => cells.slice(part * width, (part + 1) * width))),
  );
}

/** As in Name, Price, Description, Calories. */
function hasDistinctHeadings(cells: Run[][]): boolean {
  const texts = cells.map(textOf);
  return texts.every(hasWords) && new Set(texts).size === texts.length;
}
