import { readLegend } from '../fields/allergen-cells.ts';
import { isNumberedMenu } from '../fields/allergen-codes.ts';
import { readCodeLegend } from '../fields/code-legend.ts';
import { legendIn } from '../fields/diet-marks.ts';
import type { Row } from '../formats/content.ts';
import { indexOfField, type Column, type TableKey } from './column.ts';

const MAX_LEGEND = 300;

export const joined = (cells: string[]) => cells.filter(Boolean).join(', ');

/** A table's own legend of allergen numbers and letters, whether in one cell or with a row for each. */
export const codesOfTable = (rows: Row[]) =>
  readCodeLegend(rows.map(({ cells }, line) => ({ line, text: cells.filter(Boolean).join(' ') })));

/** What a table's marks are read by, and the rows below its headings that only explain them. */
export function tableKey(
  rows: Row[],
  headerIndex: number,
  columns: Column[],
  foods: string[],
): { key: TableKey; legends: Set<Row> } {
  // A row that we exported is an item, whatever it is called.
  const idIndex = indexOfField(columns, 'id');
  const theirs = rows.filter(({ cells }, index) => index <= headerIndex || !cells[idIndex]);
  const { codes, legends: coded } = codesOfTable(theirs);
  const legends = theirs.filter(
    ({ cells }, index) => index > headerIndex && (coded.has(index) || looksLikeLegend(cells)),
  );

  // A legend stands in or above the headings, or on a line of its own below the table.
  const notes = [...rows.slice(0, headerIndex + 1), ...legends];
  const texts = notes.flatMap(({ cells }) => cells).filter(({ length }) => length < MAX_LEGEND);
  const lines = notes.map(({ cells }) => cells.filter(Boolean).join(' '));
  const inBrackets = texts.map((text) => /\((.*=.*)\)/.exec(text)?.[1] ?? '');
  const legend = new Map([...lines, ...texts, ...inBrackets].flatMap(legendIn));

  const worded = [indexOfField(columns, 'name'), indexOfField(columns, 'description')];
  const words = theirs.flatMap(({ cells }) => worded.flatMap((index) => cells[index] ?? []));
  const isNumbered = isNumberedMenu(words, { legend, foods, codes });
  return {
    key: { columns, legend: readLegend(texts), dietKey: { legend, foods, codes, isNumbered } },
    legends: new Set(legends),
  };
}

function looksLikeLegend(cells: string[]): boolean {
  const text = joined(cells);
  return (
    text.length < MAX_LEGEND &&
    (/^(?:(?:key|legend):|(?:(?:key|legend),? )?\S{1,3} ?= ?\p{L})/iu.test(text) ||
      legendIn(text).length > 0)
  );
}
