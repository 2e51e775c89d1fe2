// What lies around a phrase, which tells print from the grain of a table or the gaps in other letters.
import type { Phrase } from './phrases.ts';
import { valueAt, type Plane } from './picture.ts';
import { quantiles } from '../../quantile.ts';
import type { View } from './slant.ts';

export interface Ground {
  /** How far the phrase is darker than its ground. */
  contrast: number;
  /** How far what lies between its strokes is lighter. A camera's halo around letters has much. */
  glare: number;
  /** How much the ground varies. */
  roughness: number;
  /** Its contrast with the darkest of its four sides. A sliver of the card's edge has none. */
  leastContrast: number;
}

const STEPS = Array.from({ length: 32 }, (_, step) => (step + 0.5) / 32 - 0.5);
/** In heights of the phrase, down from its top. */
const AROUND = [-0.3, -0.15, 1.15, 1.3];
const WITHIN = [0.1, 0.3, 0.5, 0.7, 0.9];
/** In heights of the phrase. The light changes little over so short a way. */
const MAX_STRETCH = 5;

export function groundOf(phrase: Phrase, { toPicture }: View): Ground {
  const { left, top, right, bottom, ink } = phrase;
  const height = bottom - top;
  const stretch = Math.min(right - left, MAX_STRETCH * height);
  const sampled = (plane: Plane, rows: number[], length: number) =>
    quantiles(
      rows.flatMap((row) =>
        STEPS.map((step) => {
          const { x, y } = toPicture((left + right) / 2 + step * length, top + row * height);
          return valueAt(plane, x, y);
        }),
      ),
    );
  const ground = sampled(ink.brightness, AROUND, stretch + height)(0.5);
  const within = sampled(ink.brightness, WITHIN, stretch);
  // By depth, so that a shadow's edge is not rough. A rule or the next line may ink a part of it.
  const specks = sampled(ink.depth, AROUND, stretch + height);
  const beside = (x: number) =>
    quantiles(
      STEPS.map((step, index) => {
        const across = x + (index % 2 ? 0.12 : -0.12) * height;
        const point = toPicture(across, (top + bottom) / 2 + step * height);
        return valueAt(ink.brightness, point.x, point.y);
      }),
    );
  const sides = [
    beside(left - 0.4 * height),
    beside(right + 0.4 * height),
    sampled(ink.brightness, AROUND.slice(0, 2), stretch),
    sampled(ink.brightness, AROUND.slice(2), stretch),
  ];
  return {
    leastContrast: Math.min(...sides.map((side) => side(0.7))) - within(0.03),
    contrast: ground - within(0.03),
    glare: within(0.96) - ground,
    roughness: specks(0.75) - specks(0.1),
  };
}
