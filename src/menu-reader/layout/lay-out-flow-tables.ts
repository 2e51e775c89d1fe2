import { cleanLine } from '../../domain/text.ts';
import type { Row } from '../formats/content.ts';
import type { Flow } from '../formats/flow.ts';
import { GridBuilder } from '../formats/grid.ts';
import type { Reading } from '../reading.ts';
import type { Remark, SkipReason } from '../remark.ts';
import { fieldIn, type Column } from './column.ts';
import { headingText } from './headings.ts';
import type { MenuFile } from './menu-file.ts';
import { textOf } from './print/typed-line.ts';
import { readTable } from './read-table.ts';
import { likeliestFirst } from './table-layout.ts';
import { isTicked } from './ticked-columns.ts';
import { upright } from './upright.ts';

const MAX_HEADING = 60;

/** A table of only these reads as well line by line, along with whatever is around it. */
const isPlain = (column: Column) =>
  (column.holds === 'nothing' && !isTicked(column)) ||
  column.holds === 'size' ||
  /^(?:name|description|\w*price)$/i.test(fieldIn(column) ?? '');

/**
 * A document whose tables have columns that only a table's reader knows, such as allergens or grapes.
 * All those with the same headings are one table, under the lines that stand over each.
 */
export function layOutFlowTables({ blocks }: Flow, foods: string[]): MenuFile | undefined {
  const grid = new GridBuilder(cleanLine);
  let line = 0;
  const parts = blocks.map((block) => {
    for (const row of 'rows' in block ? block.rows : [[block.runs]]) {
      line += 1;
      for (const [column, cell] of row.entries()) grid.add(line, column, textOf(cell));
    }
    return { ...upright(grid.take()), isTable: 'rows' in block };
  });
  const [best] = likeliestFirst(
    parts.filter(({ isTable }) => isTable),
    foods,
  );
  const header = best?.rows[best.layout.headerIndex];
  if (!best || !header || best.layout.columns.every(isPlain)) return undefined;

  const isHeader = ({ cells }: Row) => cells.slice(1).join() === header.cells.slice(1).join();
  const isAlike = (part?: { rows: Row[] }) => part?.rows.some(isHeader) ?? false;
  const nameIndex = best.layout.columns.findIndex((column) => fieldIn(column) === 'name');
  const asHeading = ({ line, cells }: Row) => ({
    line,
    cells: header.cells.map((_, index) =>
      index === nameIndex ? `${headingText(cells.join(' '))}:` : '',
    ),
  });
  const isHeading = (index: number) => {
    const { isTable, rows = [] } = parts[index] ?? {};
    const text = rows[0]?.cells.join(' ') ?? '';
    return (
      !isTable && isAlike(parts[index + 1]) && text.length < MAX_HEADING && !text.includes('=')
    );
  };

  const body = parts.flatMap((part, index) =>
    isHeading(index)
      ? part.rows.map(asHeading)
      : isAlike(part)
        ? part.rows.filter((row) => row !== header)
        : [],
  );
  // Above the headings, the other lines are listed as skipped, and may be the legend.
  const others = parts.flatMap((part, index) =>
    isHeading(index) || isAlike(part) ? [] : part.rows,
  );
  const table = {
    rows: [...others, header, ...body],
    strays: parts.flatMap(({ strays }) => strays),
    layout: { ...best.layout, headerIndex: others.length },
  };
  return {
    table,
    original: () => parts.flatMap(({ rows }) => rows),
    read(columns) {
      const reading = readTable(table, foods, columns);
      const skipped = reading.skipped.splice(0).map(outsideTable);
      reading.skipAll(skipped.sort((a, b) => a.line - b.line));
      doubtIfUnmarked(reading, header);
      return reading;
    },
  };
}

/** A chart in which nothing is marked has its marks in shading, or in some other way that has no text. */
function doubtIfUnmarked(reading: Reading, { line, cells }: Row): void {
  const { items, allergensWithColumn } = reading;
  if (allergensWithColumn.length === 0 || items.some((item) => item.allergens ?? item.isUnsure))
    return;
  reading.warn(line, cells.join(', '), { code: 'marks_not_read' });
  for (const index of items.keys()) reading.doubtItem(index);
}

const outsideTable = (remark: Remark<SkipReason>): Remark<SkipReason> =>
  remark.reason.code === 'above_headings'
    ? { ...remark, reason: { code: 'outside_chart' } }
    : remark;
