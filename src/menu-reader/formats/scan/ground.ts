// What lies around a phrase, which tells print from the grain of a table or the gaps in other letters.
import type { Phrase } from './phrases.ts';
import { valueAt } from './picture.ts';
import { quantiles } from './quantile.ts';
import type { View } from './slant.ts';

export interface Ground {
  /** How far the phrase is darker than its ground. */
  contrast: number;
  /** How far what lies between its strokes is lighter. A camera's halo around letters has much. */
  glare: number;
  /** How much the ground varies. */
  roughness: number;
}

const SAMPLES = 32;
/** In heights of the phrase. The light changes little over so short a way. */
const MAX_STRETCH = 5;

export function groundOf(phrase: Phrase, { toPicture }: View): Ground {
  const { left, top, right, bottom, ink } = phrase;
  const height = bottom - top;
  const stretch = Math.min(right - left, MAX_STRETCH * height);
  const along = (share: number, margin: number) =>
    Array.from({ length: SAMPLES }, (_, step) => {
      const across = (left + right) / 2 + (stretch + margin) * ((step + 0.5) / SAMPLES - 0.5);
      const { x, y } = toPicture(across, top + share * height);
      return valueAt(ink.brightness, x, y);
    });
  const around = quantiles([-0.3, -0.15, 1.15, 1.3].flatMap((share) => along(share, height)));
  const within = quantiles([0.1, 0.3, 0.5, 0.7, 0.9].flatMap((share) => along(share, 0)));
  return {
    contrast: around(0.5) - within(0.03),
    glare: within(0.96) - around(0.5),
    // A rule or the next line may darken a part of it.
    roughness: around(0.9) - around(0.35),
  };
}
