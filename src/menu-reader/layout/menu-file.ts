import type { Grid } from '../formats/content.ts';
import type { Box } from '../formats/pages.ts';
import type { Reading } from '../reading.ts';
import type { Column } from './column.ts';
import type { Layout } from './table-layout.ts';

/** A file whose layout has been guessed. */
export interface MenuFile {
  /** What a manager may correct. A plain list has none. */
  table?: Table;
  /** By the columns as guessed, or as corrected. */
  read: (columns?: Column[]) => Reading;
  /** All that the file says, under the numbers that a reading goes by. */
  original: () => OriginalLine[];
}

export interface Table extends Grid {
  layout: Layout;
}

export interface OriginalLine {
  line: number;
  sheet?: string;
  /** One, unless it is a table's row. */
  cells: string[];
  /** Where it is printed. */
  place?: Place;
}

/** Pages count from 0, and the box is in shares of the page's width and height. */
export interface Place extends Box {
  page: number;
}
