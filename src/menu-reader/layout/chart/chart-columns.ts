// Brings the columns of all a chart's tables into one order.
import type { Allergen } from '../../../domain/menu/allergens.ts';
import { fold } from '../../../domain/menu/fold.ts';
import { hintsIn } from '../../../domain/menu/vocabulary/hints.ts';
import { most } from '../../most.ts';
import type { Column } from '../column.ts';
import { guessColumns } from '../columns.ts';
import type { Cell } from './cells.ts';
import type { ChartTable } from './find-tables.ts';
import { statusMeant } from './key.ts';
import { middleOf, type Lane } from './lanes.ts';
import { BLANK, isTick } from './signs.ts';
import { allergensIn, textOf } from './wording.ts';

export interface ChartColumn {
  heading: string;
  column: Column;
  /** Where it is in each table that has it. */
  lanes: Map<ChartTable, Lane>;
}

export function chartColumns(tables: ChartTable[], foods: string[]): ChartColumn[] {
  const alike = new Map<string, Omit<ChartColumn, 'column'> & { cells: Cell[] }>();
  for (const table of tables) {
    const seen = new Set<string>();
    for (const lane of table.lanes) {
      const { heading } = lane;
      let key = fold(heading) || String(Math.round((middleOf(lane) - table.names.left) / table.row.pitch * 2));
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
  const [, ...guesses] = guessColumns(['Name', ...all.map(({ heading }) => heading)], foods);
  return all.flatMap(({ heading, lanes, cells }, index) => {
    const column = byCells(guesses[index] ?? { holds: 'nothing' }, heading, cells);
    const isUsed = cells.length > 0 || column.holds === 'marks' || column.holds === 'diet';
    return isUsed ? { heading, lanes, column } : [];
  });
}

function byCells(guess: Column, heading: string, cells: Cell[]): Column {
  if (guess.holds === 'marks' || guess.holds === 'diet') return guess;
  const filled = cells
    .map((cell) => ({ ...cell, text: textOf(cell.spans) }))
    .filter(({ text, drawn, shade }) => !BLANK.test(text) || drawn.length > 0 || shade);
  if (most(filled, ({ text }) => BLANK.test(text) || isTick(text.split(' ')[0] ?? ''))) {
    if (guess.holds === 'field' && guess.field === 'dietary') return guess;
    const allergens = kindsOf(heading);
    return allergens.length > 0 ? { holds: 'marks', allergens, meaning: 'contains' } : { holds: 'nothing', isTicked: true };
  }
  const isNotes = guess.holds === 'nothing' || (guess.holds === 'field' && !/descr|ingr/i.test(heading) && guess.field === 'description');
  const warns = filled.some(({ text }) => allergensIn(text).length > 0 && statusMeant(text));
  return isNotes && warns ? { holds: 'allergen-list', status: 'contains' } : guess;
}

/** A chart may give each cereal and each nut a column, such as "Spelt" or "Macadamia". */
function kindsOf(heading: string): Allergen[] {
  const hinted = hintsIn([heading]).map(({ allergen }) => allergen);
  const isKind = hinted.every((allergen) => ['gluten', 'wheat', 'tree_nuts'].includes(allergen));
  return isKind ? [...new Set(hinted)] : [];
}
