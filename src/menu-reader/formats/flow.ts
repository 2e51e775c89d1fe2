// What a Word file or a web page comes to: lines in reading order, with their type and no place.
import type { Run } from './pages.ts';

export interface Flow {
  holds: 'flow';
  blocks: (FlowLine | FlowTable)[];
}

/** A paragraph, or a part of one between line breaks. It is never blank. */
export interface FlowLine {
  /** Its text is these with nothing between them. A tab stands for a wide gap. */
  runs: Run[];
  /** Its level, where the file calls it a heading. */
  heading?: number;
  /** A blank line, a rule or the edge of a card or a cell lies above it. */
  isApart?: true;
  /** It is in a page's header, footer or navigation. */
  isFurniture?: true;
}

/** A table of data. The cells of one that only lays the page out are lines like any other. */
export interface FlowTable {
  rows: Run[][][];
}
