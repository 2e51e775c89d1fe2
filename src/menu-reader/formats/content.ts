// What every format turns its bytes into. Nothing after this knows which format a file had.
import type { Remark, SkipReason } from '../remark.ts';
import type { Flow } from './flow.ts';
import type { Pages } from './pages.ts';

/** Plain data, which can leave a worker and be kept on the device. */
export type Content = Sheets | PlainText | Pages | Flow;

export interface PlainText {
  holds: 'text';
  text: string;
}

/** A file that is cut into cells already. */
export interface Sheets {
  holds: 'sheets';
  sheets: Sheet[];
}

/** Running text, which may prove to be a table. Only the likeliest form of it is worked out in full. */
export interface Lines {
  lines: () => Line[];
  /** Each way of cutting it into cells that is worth a try. */
  splits: Split[];
}

export interface Split {
  firstRows: Grid;
  allRows: () => Grid;
}

/** A line that is not blank. A gap in the numbers is a gap on the page. */
export interface Line {
  line: number;
  text: string;
}

export interface Sheet extends Grid {
  name: string;
}

export interface Grid {
  rows: Row[];
  /** Cells that lie far from the table, and were left out of it. */
  strays: Remark<SkipReason>[];
}

export interface Row {
  line: number;
  cells: string[];
  /** The cells again with their line breaks as semicolons, where the row has any. */
  asLists?: string[];
  /** The same again, as lists of ingredients. */
  asRecipes?: string[];
  /** And as the steps of a method. */
  asSteps?: string[];
}
