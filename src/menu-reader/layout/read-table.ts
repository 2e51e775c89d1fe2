import { exactly, fold } from '../../domain/menu/fold.ts';
import { readLegend } from '../fields/allergen-cells.ts';
import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { allergensCoveredBy } from './columns.ts';
import { readRow } from './read-row.ts';
import { Reading } from '../reading.ts';
import { indexOfField, type Layout, type Row } from './table-layout.ts';
import { headingText, isInCapitals, looksLikeHeading, most } from './words.ts';

const TOTAL = exactly('(?:sub ?|grand )?totals?|summe');
const MAX_LEGEND = 300;

export function readTable(rows: Row[], { headerIndex, columns }: Layout): Reading {
  const reading = new Reading();
  reading.hasPlaceFor = allergensCoveredBy(columns);
  const header = rows[headerIndex];
  const body = rows.slice(headerIndex + 1);
  const nameIndex = indexOfField(columns, 'name');
  const sectionIndex = indexOfField(columns, 'section');
  const idIndex = indexOfField(columns, 'id');
  // A row that we exported is an item, whatever it is called.
  const isOurs = (cells: string[]) => Boolean(cells[idIndex]);
  const isLegend = (cells: string[]) => !isOurs(cells) && looksLikeLegend(cells);
  const namesAreInCapitals = most(body, ({ cells }) => isInCapitals(cells[nameIndex] ?? ''));
  // A legend stands in or above the headings, or on a line of its own below the table.
  const notes = [...rows.slice(0, headerIndex + 1), ...body.filter(({ cells }) => isLegend(cells))];
  const legend = readLegend(
    notes.flatMap(({ cells }) => cells).filter(({ length }) => length < MAX_LEGEND),
  );

  for (const { line, cells } of rows.slice(0, Math.max(0, headerIndex))) {
    reading.skip(line, joined(cells), 'It is above the column headings.');
  }
  if (header && columns.some(({ holds }) => holds === 'marks' || holds === 'allergen-list')) {
    for (const heading of header.cells.filter(
      (cell, index) => cell && columns[index]?.holds === 'nothing',
    )) {
      reading.warn(
        header.line,
        heading,
        allergensNamedIn(fold(heading)).length > 0
          ? 'This column was not read. It is about a choice, and not about the dish as served.'
          : 'This column was not read. It names no allergen that we track.',
      );
    }
  }

  let section = '';
  for (const row of body) {
    const { line, cells } = row;
    const skip = (reason: string) => reading.skip(line, joined(cells), reason);
    const name = cells[nameIndex] ?? '';
    const alone = cells.filter(Boolean).length === 1 ? cells.findIndex(Boolean) : -1;
    const isHeading =
      alone === nameIndex
        ? looksLikeHeading(name, namesAreInCapitals)
        : alone === 0 || (alone > 0 && alone === sectionIndex);

    if (header && joined(cells) === joined(header.cells)) skip('It repeats the column headings.');
    else if (isLegend(cells)) skip('It explains the marks.');
    else if (!isOurs(cells) && TOTAL.test(fold(name || (cells[0] ?? '')))) skip('It is a total.');
    else if (isHeading) {
      section = headingText(joined(cells));
      skip('It is a section heading.');
    } else if (!/[\p{L}\p{N}]/u.test(name)) skip('It has no name.');
    else {
      if (cells.slice(columns.length).some(Boolean))
        reading.warn(line, name, 'This line has more cells than there are headings. Check it.');
      const item = readRow(row, columns, legend, reading);
      // A wine list with no sections is often sorted by style.
      const fallback = idIndex < 0 ? section || item.style : section;
      reading.add(line, { ...item, section: item.section || fallback });
    }
  }
  return reading;
}

const joined = (cells: string[]) => cells.filter(Boolean).join(', ');

function looksLikeLegend(cells: string[]): boolean {
  const text = joined(cells);
  return (
    text.length < MAX_LEGEND &&
    /^(?:(?:key|legend):|(?:(?:key|legend),? )?\S{1,3} ?= ?\p{L})/iu.test(text)
  );
}
