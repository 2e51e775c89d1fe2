import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { fold } from '../../domain/menu/fold.ts';
import type { Grid } from '../formats/content.ts';
import { most } from '../most.ts';

/** With more rows than this, a grid lists dishes. */
const MAX_ALLERGEN_ROWS = 30;

/** A grid with an allergen on each row and a dish in each column is turned the usual way. */
export function upright<T extends Grid>(grid: T): T {
  const [first, ...body] = grid.rows;
  const isAllergen = (cell = '') =>
    cell.split(' ').length <= 2 && allergensNamedIn(fold(cell)).length > 0;
  const isTurned =
    body.length > 1 &&
    body.length <= MAX_ALLERGEN_ROWS &&
    /^(?:allergens?)?$/i.test(first?.cells[0] ?? '') &&
    most(body, ({ cells }) => isAllergen(cells[0])) &&
    !most(first?.cells.slice(1) ?? [], isAllergen);
  if (!first || !isTurned) return grid;
  const rows = first.cells.map((name, column) => ({
    line: first.line,
    cells: [column === 0 ? 'Dish' : name, ...body.map(({ cells }) => cells[column] ?? '')],
  }));
  return { ...grid, rows };
}
