// Brings the columns of all a chart's tables into one order.
import type { Allergen } from '../../../domain/menu/allergens.ts';
import { exactly, fold } from '../../../domain/menu/fold.ts';
import type { Codes } from '../../fields/code-legend.ts';
import { most } from '../../most.ts';
import type { Column } from '../column.ts';
import { guessColumns } from '../columns.ts';
import { isTicked, withTickedColumns } from '../ticked-columns.ts';
import type { Cell } from './cells.ts';
import type { ChartTable } from './entries.ts';
import { statusMeant } from './key.ts';
import { middleOf, type Lane } from './lanes.ts';
import { BINARY, BLANK, isTick } from './signs.ts';
import { allergensIn, textOf } from './wording.ts';

export interface ChartColumn {
  heading: string;
  column: Column;
  /** Where it is in each table that has it. */
  lanes: Map<ChartTable, Lane>;
}

const CEREAL = exactly(
  'oats?|spelt|kamut|khorasan|cereals?|avena|cebada|centeno|espelta|avoine|orge|seigle',
);
const NUT = exactly(
  'brazils?|macadamias?|queensland|almendras?|avellanas?|anacardos?|pistachos?|amandes?|noisettes?',
);
const MAYBE = exactly('may contain|traces?|trazas');
const NOTHING: Column = { holds: 'nothing' };

export function chartColumns(tables: ChartTable[], foods: string[], codes: Codes): ChartColumn[] {
  const alike = new Map<string, Omit<ChartColumn, 'column'> & { cells: Cell[] }>();
  for (const table of tables) {
    const seen = new Set<string>();
    for (const lane of table.lanes) {
      const { heading } = lane;
      let key =
        fold(heading) ||
        String(Math.round(((middleOf(lane) - table.names.left) / table.row.pitch) * 2));
      while (seen.has(key)) key += '+';
      seen.add(key);
      const found = alike.get(key) ?? { heading, lanes: new Map<ChartTable, Lane>(), cells: [] };
      alike.set(key, found);
      found.lanes.set(table, lane);
      for (const { cells } of table.entries) {
        const cell = cells.get(lane);
        if (cell) found.cells.push(cell);
      }
    }
  }
  const all = [...alike.values()];
  // The names are found by their place, so no other heading may take that field.
  const headings = all.map(({ heading }) => heading);
  const [, ...guesses] = guessColumns(['Name', ...headings], foods);
  const found = all.map(({ heading, cells }, index) =>
    byCells(guesses[index] ?? NOTHING, heading, cells),
  );
  // Which ticks to ask about is settled as for a spreadsheet, given one row that has them all.
  const ticks = { line: 0, cells: found.map((column) => (isTicked(column) ? 'X' : '')) };
  const unasked = found.map((column) => (isTicked(column) ? NOTHING : column));
  const columns = withTickedColumns(unasked, headings, [ticks], () => codes);
  return all.flatMap(({ heading, lanes, cells }, index) => {
    const column = columns[index] ?? NOTHING;
    const isUsed = cells.length > 0 || column.holds === 'marks' || column.holds === 'diet';
    return isUsed ? { heading, lanes, column } : [];
  });
}

function byCells(guess: Column, heading: string, cells: Cell[]): Column {
  if (guess.holds === 'marks' || guess.holds === 'diet') return guess;
  const isBinary =
    guess.holds === 'nothing' && cells.every(({ spans }) => BINARY.test(textOf(spans)));
  const filled = cells
    .map((cell) => ({ ...cell, text: textOf(cell.spans) }))
    .filter(({ text, drawn, shade }) => !BLANK.test(text) || drawn.length > 0 || shade);
  if (
    (isBinary && filled.some(({ text }) => text === '1')) ||
    most(
      filled,
      ({ text }) => BLANK.test(text) || isTick(text.split(' ')[0] ?? '') || MAYBE.test(fold(text)),
    )
  ) {
    if (guess.holds === 'field' && guess.field === 'dietary') return guess;
    const allergens = kindsOf(heading);
    return allergens.length > 0
      ? { holds: 'marks', allergens, meaning: 'contains' }
      : { holds: 'nothing', isTicked: true };
  }
  const isNotes =
    guess.holds === 'nothing' ||
    (guess.holds === 'field' && !/descr|ingr/i.test(heading) && guess.field === 'description');
  const warns = filled.some(({ text }) => allergensIn(text).length > 0 && statusMeant(text));
  return isNotes && warns ? { holds: 'allergen-list', status: 'contains' } : guess;
}

/** A chart may give each cereal and each nut a column, such as "Spelt" or "Macadamia". */
function kindsOf(heading: string): Allergen[] {
  if (CEREAL.test(fold(heading))) return ['gluten'];
  return NUT.test(fold(heading)) ? ['tree_nuts'] : [];
}
