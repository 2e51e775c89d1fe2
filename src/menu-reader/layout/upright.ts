import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { exactly, fold } from '../../domain/menu/fold.ts';
import type { Grid } from '../formats/content.ts';
import { most } from '../most.ts';
import { HEADINGS } from './field-headings.ts';
import { isTickOrBlank } from './ticked-columns.ts';

/** With more rows than this, a grid lists dishes. */
const MAX_ALLERGEN_ROWS = 30;
const NAME_HEADING = exactly(HEADINGS.name);

/** A grid with an allergen on each row and a dish in each column is turned the usual way. */
export function upright<T extends Grid>(grid: T): T {
  const [first, ...body] = grid.rows;
  const isAllergen = (cell = '') =>
    cell.split(' ').length <= 2 && allergensNamedIn(fold(cell)).length > 0;
  // An ordinary table may have its list of allergens first.
  const headsNames = (heading: string, column: number) =>
    NAME_HEADING.test(fold(heading)) &&
    !most(body, ({ cells }) => isTickOrBlank(cells[column] ?? ''));
  const isTurned =
    body.length > 1 &&
    body.length <= MAX_ALLERGEN_ROWS &&
    /^(?:allergens?)?$/i.test(first?.cells[0] ?? '') &&
    most(body, ({ cells }) => isAllergen(cells[0])) &&
    !most(first?.cells.slice(1) ?? [], isAllergen) &&
    !first?.cells.some(headsNames);
  if (!first || !isTurned) return grid;
  const rows = first.cells.map((name, column) => ({
    line: first.line,
    cells: [column === 0 ? 'Dish' : name, ...body.map(({ cells }) => cells[column] ?? '')],
  }));
  return { ...grid, rows };
}
