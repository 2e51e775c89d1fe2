import type { Drawing } from '../../formats/drawing.ts';
import { heightOf, widthOf } from './boxes.ts';

/** In points. */
const SMALLEST = 1.5;
export const BLACK = 'black';

function channelsOf(colour: string): { values: number[]; low: number; high: number } {
  const values = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return { values, low: Math.min(...values), high: Math.max(...values) };
}

/** The same for two colours that a reader would not tell apart. */
export function hueOf(colour: string | undefined): string {
  if (!colour) return '';
  const { values, low, high } = channelsOf(colour);
  if (high - low > 40) return values.map((value) => Math.round(value / 64)).join('');
  return high < 120 ? BLACK : low < 240 ? 'grey' : 'white';
}

/** Strong enough to mean something. A table's stripes are paler. */
export function isStrong(colour: string | undefined): boolean {
  if (!colour) return false;
  const { low, high } = channelsOf(colour);
  return high - low > 40 || high < 200;
}

/** Those that could be a tick in a column of some width. */
export function marksAmong(drawings: Drawing[], pitch: number): Drawing[] {
  return drawings.filter((drawing) => {
    const { kind = 'shape', colour, form } = drawing;
    const [short = 0, long = 0] = [widthOf(drawing), heightOf(drawing)].sort((a, b) => a - b);
    // A glyph with no meaning in Unicode is left out of the text layer.
    if (kind === 'letter') return /^[\s\p{Cc}\p{Cf}]*$/u.test(form ?? '') && short > SMALLEST;
    if (kind === 'rule' || long < SMALLEST) return false;
    if (kind === 'shape') return widthOf(drawing) < 1.2 * pitch && long < 2 * pitch;
    return long < 0.8 * pitch && long < 1.3 * short && (kind === 'frame' || isStrong(colour));
  });
}
