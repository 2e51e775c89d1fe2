import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { COMPONENT_KINDS } from '../../domain/menu/component.ts';
import { COMPONENT_KIND_WORDS } from '../../domain/menu/export-words.ts';
import { fold } from '../../domain/menu/fold.ts';
import type { Row } from '../formats/content.ts';
import { Reading, type ImportedItem } from '../reading.ts';
import { indexOfField, type Column } from './column.ts';
import { allergensCoveredBy } from './columns.ts';
import { foodBroughtBy } from './diet-columns.ts';
import type { Table } from './menu-file.ts';
import { doubtMixedMarks } from './mixed-marks.ts';
import { unavailableTest } from './off-menu.ts';
import { readRow } from './read-row.ts';
import { MAX_TYPED_COLUMNS, withRowBelow } from './row-below.ts';
import { rowWithoutMarkup } from './row-markup.ts';
import { rowSorter } from './row-roles.ts';
import { joiningSizes } from './size-per-row.ts';
import { joined, tableKey } from './table-key.ts';
import { columnCalled, isTicked, isUnticked } from './ticked-columns.ts';

export function readTable(
  table: Table,
  foods: string[],
  columns: Column[] = table.layout.columns,
): Reading {
  const { headerIndex } = table.layout;
  const idIndex = indexOfField(columns, 'id');
  const kindIndex = indexOfField(columns, 'kind');
  // What we exported is read as it stands.
  const rows = table.rows.map((row) => (row.cells[idIndex] ? row : rowWithoutMarkup(row)));
  const headings = rows[headerIndex]?.cells ?? [];
  const body = rows.slice(headerIndex + 1);
  const { key, legends } = tableKey(rows, headerIndex, columns, foods);
  const roleOf = rowSorter(headings, body, columns);
  const ticked = columns.flatMap((column, index) => (isTicked(column) ? index : []));

  const reading = new Reading();
  reading.allergensWithColumn = allergensCoveredBy(columns);
  reading.foods = headings.flatMap((heading, index) =>
    columns[index]?.holds === 'diet' ? (foodBroughtBy(heading) ?? []) : [],
  );
  for (const { line, cells } of rows.slice(0, Math.max(0, headerIndex)))
    reading.skip(line, joined(cells), { code: 'above_headings' });
  warnOfColumns(rows[headerIndex] ?? { line: rows[0]?.line ?? 1, cells: [] }, columns, reading);
  doubtMixedMarks(body, key, reading);
  const isUnavailable = unavailableTest(headings);

  const addSize = idIndex < 0 && indexOfField(columns, 'sizes') >= 0 && joiningSizes(reading);
  const isTyped = idIndex < 0 && !addSize && columns.length <= MAX_TYPED_COLUMNS;
  let section = '';
  let above: ImportedItem | undefined;
  for (const row of body) {
    const { line, cells } = row;
    const role = roleOf(cells, legends.has(row));
    if (role) {
      [section, above] = [role.section ?? section, undefined];
      reading.skip(line, joined(cells), role.reason);
      continue;
    }
    if (cells.slice(columns.length).some(Boolean))
      reading.warn(line, cells[indexOfField(columns, 'name')] ?? '', { code: 'extra_cells' });
    if (isUnavailable(cells)) reading.flag(line, 'name');
    const unread = ticked.filter((index) => !isUnticked(cells[index] ?? ''));
    if (unread.length > 0)
      reading.doubt(line, unread.map((index) => columnCalled(headings, index)).join(', '));

    const item = readRow(row, key, reading);
    // A wine list with no sections is often sorted by style.
    const fallback = idIndex < 0 ? section || item.style : section;
    const kind = COMPONENT_KINDS.find(
      (one) => COMPONENT_KIND_WORDS[one] === fold(cells[kindIndex] ?? ''),
    );
    const placed = { ...item, section: item.section || fallback };
    const count = reading.items.length;
    const extended = isTyped && above && !reading.isUnsureOf(line) && withRowBelow(above, placed);
    if (extended) reading.extend(count - 1, line, extended);
    else if (addSize && !kind) addSize(line, placed);
    else reading.add(line, placed, kind);
    above = extended || reading.items[count];
  }
  reading.flagUnpriced();
  reading.skipAll(table.strays);
  return reading;
}

function warnOfColumns({ line, cells }: Row, columns: Column[], reading: Reading): void {
  const hasAllergens = columns.some(({ holds }) => holds === 'marks' || holds === 'allergen-list');
  for (const [index, column] of columns.entries()) {
    const heading = cells[index];
    if (isTicked(column))
      reading.warn(line, columnCalled(cells, index), { code: 'column_of_ticks' });
    else if (heading && hasAllergens && column.holds === 'nothing') {
      const namesAllergen = allergensNamedIn(fold(heading)).length > 0;
      reading.warn(line, heading, {
        code: namesAllergen ? 'column_about_choice' : 'column_not_tracked',
      });
    }
  }
}
