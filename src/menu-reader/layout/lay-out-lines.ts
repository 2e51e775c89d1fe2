import type { Lines } from '../formats/content.ts';
import { MenuFileError } from '../refusal.ts';
import type { MenuFile } from './menu-file.ts';
import { readList } from './read-list.ts';
import { readTable } from './read-table.ts';
import {
  GUESSED_FROM_CELLS,
  lacksNames,
  likeliestFirst,
  unknownLayout,
  withTicksFound,
} from './table-layout.ts';
import { upright } from './upright.ts';

/** A table, if some way of cutting the lines gives one. Otherwise a list. */
export function layOutLines({ lines, splits }: Lines, foods: string[]): MenuFile {
  const samples = splits.map(({ firstRows, allRows }) => ({ ...upright(firstRows), allRows }));
  const [best] = likeliestFirst(samples, foods);
  const isNameless =
    (best?.layout.score ?? 0) <= GUESSED_FROM_CELLS && samples.some(({ rows }) => lacksNames(rows));
  if (best && !isNameless) {
    const grid = upright(best.allRows());
    const table = { ...grid, layout: withTicksFound(best.layout, grid.rows) };
    return {
      table,
      read: (columns) => readTable(table, foods, columns),
      original: () => table.rows,
    };
  }

  const [unknown] = samples.flatMap((sample) => {
    const layout = unknownLayout(sample.rows, foods);
    return layout ? { ...sample, layout } : [];
  });
  return {
    table: unknown,
    original: () => lines().map(({ line, text }) => ({ line, cells: [text] })),
    read(columns) {
      if (unknown && columns)
        return readTable({ ...upright(unknown.allRows()), layout: unknown.layout }, foods, columns);
      const list = lines();
      if (isNameless) throw new MenuFileError({ code: 'no_name_column' });
      return readList(list, foods);
    },
  };
}
