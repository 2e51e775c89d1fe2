// Where a chart has both ticks and crosses, either may be the one that warns.
import type { Row } from '../formats/content.ts';
import type { Reading } from '../reading.ts';
import { CROSS, plainSign, TICK } from './chart/signs.ts';
import type { TableKey } from './column.ts';

/** Flags each row with a cross that no key explains, and warns once. Call it before any row is added. */
export function doubtMixedMarks(body: Row[], { columns, legend }: TableKey, reading: Reading) {
  const signs = Map.groupBy(columns.keys(), (index) => {
    const column = columns[index];
    if (column?.holds === 'diet') return 'diets';
    return column?.holds === 'marks' ? 'allergens' : undefined;
  });
  for (const [field, indexes] of signs) {
    if (!field) continue;
    const has = ({ cells }: Row, test: (cell: string) => boolean) =>
      indexes.some((index) => test(cells[index] ?? ''));
    const isTick = (cell: string) => cell.length <= 2 && TICK.test(plainSign(cell));
    // Under "Vegan", ✗ is read as no, and only a letter X as yes.
    const isOpenCross = (cell: string) =>
      (field === 'diets' ? /^x$/i : CROSS).test(plainSign(cell)) && !legend.has(cell.toLowerCase());
    if (!body.some((row) => has(row, isTick))) continue;
    const crossed = body.filter((row) => has(row, isOpenCross));
    for (const { line } of crossed) reading.flag(line, field);
    const [first] = crossed;
    if (first)
      reading.warn(first.line, first.cells.filter(Boolean).join(', '), { code: 'marks_not_read' });
  }
}
