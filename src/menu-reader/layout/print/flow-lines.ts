import type { Flow, FlowTable } from '../../formats/flow.ts';
import type { Run } from '../../formats/pages.ts';
import { runsBetween, textOf, type TypedLine } from './typed-line.ts';

const MAX_HEADING = 40;

/** A document's lines. A table's row is one, with any later lines of its cells below it. */
export function linesOfFlow({ blocks }: Flow): TypedLine[] {
  return blocks.flatMap((block, index) => {
    if ('rows' in block) return linesOfTable(block);
    const next = blocks[index + 1];
    const isOverTable = next !== undefined && 'rows' in next && next.rows.length > 2;
    return {
      ...block,
      gap: block.isApart ? 1 : 0,
      standsOver: isOverTable && textOf(block.runs).length < MAX_HEADING,
    };
  });
}

function linesOfTable({ rows }: FlowTable): TypedLine[] {
  return rows.flatMap((row) => {
    // A cell's place in its row stands for its place across the page.
    const cells = row.map((cell, column) =>
      paragraphsOf(
        cell.map((run) => ({ ...run, left: column * CELL, right: (column + 1) * CELL })),
      ),
    );
    const first = cells.flatMap(([runs]) => (runs ? [...runs, TAB] : [])).slice(0, -1);
    const later = cells.flatMap((paragraphs) => paragraphs.slice(1));
    return first.length > 0
      ? [{ runs: first, gap: 1 }, ...later.map((runs) => ({ runs, gap: 0 }))]
      : [];
  });
}

/** Wide enough that a price is never taken for the next column's. */
const CELL = 1000;
const TAB: Run = { text: '\t', size: 0, font: '' };

function paragraphsOf(runs: Run[]): Run[][] {
  return [...textOf(runs).matchAll(/\S.*/g)].map(({ 0: text, index }) =>
    runsBetween(runs, index, index + text.length),
  );
}
