// A manager's corrections to a table's columns, which hold for any file with its headings.
import { fold } from '../../domain/menu/fold.ts';
import { fieldIn, mayRepeat, type Column } from '../layout/column.ts';
import type { Table } from '../layout/menu-file.ts';

/** By the column's index. The rest stay as they were guessed, which may go by a file's own cells. */
export type ColumnCorrections = Record<number, Column>;

export const headingsOf = ({ rows, layout }: Table) => rows[layout.headerIndex]?.cells ?? [];

/** Blank for a table that has no headings to be known by. */
export function shapeOf(table: Table): string {
  const headings = headingsOf(table).map((heading) => fold(heading) || heading);
  return headings.slice(0, headings.findLastIndex(Boolean) + 1).join('|');
}

/** Two columns cannot both be the price, so the newer choice takes the field. */
function givesWayTo(chosen: Column, column: Column): boolean {
  const field = fieldIn(chosen);
  return field !== undefined && !mayRepeat(field) && field === fieldIn(column);
}

export function withColumn(corrections: ColumnCorrections, index: number, chosen: Column) {
  const earlier = Object.entries(corrections).map(([at, column]): [string, Column] => [
    at,
    givesWayTo(chosen, column) ? { holds: 'nothing' } : column,
  ]);
  const next: ColumnCorrections = { ...Object.fromEntries(earlier), [index]: chosen };
  return next;
}

export function correctedColumns(guessed: Column[], corrections: ColumnCorrections): Column[] {
  const chosen = Object.values(corrections);
  return guessed.map(
    (column, index) =>
      corrections[index] ??
      (chosen.some((one) => givesWayTo(one, column)) ? { holds: 'nothing' } : column),
  );
}

/** It has marks under a heading that could not be read. Nothing is saved until it is explained. */
export const isInQuestion = (column: Column | undefined) =>
  column?.holds === 'nothing' && column.isTicked === true;
