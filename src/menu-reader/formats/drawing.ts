import type { Box } from './pages.ts';

/** Something painted on a page. One that says no more of itself than its box is a shape. */
export interface Drawing extends Box {
  /**
   * A `rule` is level or plumb, a `block` is a filled rectangle and a `frame` an outlined one. A
   * `letter` stands alone, and is here for its colour, which the text layer does not give.
   */
  kind?: 'rule' | 'block' | 'frame' | 'shape' | 'letter';
  /** As `#rrggbb`. */
  colour?: string;
  /** The same for two of one form. A letter's is the letter. */
  form?: string;
}
