import { heightOf } from './glyphs.ts';
import type { Phrase } from './phrases.ts';
import { valueAt, type Plane } from './picture.ts';
import { median, quantile } from '../../quantile.ts';
import type { View } from './slant.ts';

/** A phrase cut out, level, in black on white and at the size that is read best. */
export interface Strip extends Plane {
  /** From a column of the strip to the page. */
  acrossPage: (column: number) => number;
}

/** The line that a phrase stands on, which a curled page tilts. */
export type Baseline = (x: number) => number;

/** Of the tall letters, in pixels. */
const HEIGHT = 30;
const MARGIN = 10;
/** Ink paler than this share of the phrase's own is the paper's grain. */
const GRAIN = 0.1;

export function baselineOf({ letters, left, right }: Phrase): Baseline {
  const feet = letters.map((letter) => ({ x: (letter.left + letter.right) / 2, y: letter.bottom }));
  const half = feet.length >> 1;
  // Medians, since some letters hang below the line.
  const slopes = feet.slice(0, half).flatMap(({ x, y }, index) => {
    const far = feet[index + half];
    return far && far.x > x ? [(far.y - y) / (far.x - x)] : [];
  });
  const slope = feet.length >= 10 ? median(slopes) : 0;
  const middle = (left + right) / 2;
  const level = quantile(
    feet.map(({ x, y }) => y - slope * (x - middle)),
    0.4,
  );
  return (x) => level + slope * (x - middle);
}

/** `stretch` widens it, for a second opinion. */
export function stripOf(phrase: Phrase, { toPicture }: View, stretch = 1): Strip {
  const baseline = baselineOf(phrase);
  const glyphs = [...phrase.letters, ...phrase.dots];
  const rises = phrase.letters.map(({ left, top }) => baseline(left) - top);
  const tall = Math.max(quantile(rises, 0.85), 0.5 * quantile(phrase.letters.map(heightOf), 1));
  const slack = 1 + tall / 16;
  const above =
    quantile(
      glyphs.map(({ left, top }) => baseline(left) - top),
      1,
    ) + slack;
  const below =
    quantile(
      glyphs.map(({ left, bottom }) => bottom - baseline(left)),
      1,
    ) + slack;
  // Accents stand clear of their letters.
  const headroom = Math.max(above, tall * 1.2);
  const step = tall / HEIGHT;
  const acrossPage = (column: number) => phrase.left - slack + ((column - MARGIN) * step) / stretch;
  const width = Math.ceil(((phrase.right - phrase.left + 2 * slack) * stretch) / step) + 2 * MARGIN;
  const height = Math.ceil((headroom + below) / step) + 2 * MARGIN;

  const values = new Uint8Array(width * height).fill(255);
  const black = quantile(
    phrase.letters.map(({ blot }) => blot.depth),
    0.6,
  );
  for (let column = MARGIN; column < width - MARGIN; column++) {
    const across = acrossPage(column + 0.5);
    const top = baseline(across) - headroom;
    for (let row = MARGIN; row < height - MARGIN; row++) {
      const { x, y } = toPicture(across, top + (row - MARGIN + 0.5) * step);
      const inked = (valueAt(phrase.ink.depth, x, y) / black - GRAIN) / (1 - GRAIN);
      if (inked > 0) values[row * width + column] = 255 * Math.max(1 - inked, 0);
    }
  }
  return { width, height, values, acrossPage };
}

/** In the page's units: the ink between two places, over half the length of its outline. */
export function strokeWidth(strip: Strip, left: number, right: number): number {
  const { width, height, values, acrossPage } = strip;
  const step = acrossPage(1) - acrossPage(0);
  const columnOf = (x: number) => Math.round((x - acrossPage(0)) / step);
  const [from, to] = [columnOf(left), columnOf(right)];
  let [ink, outline] = [0, 0];
  for (let row = 1; row < height; row++) {
    for (let at = row * width + Math.max(from - 2, 1); at < row * width + to + 2; at++) {
      const value = values[at] ?? 255;
      ink += 255 - value;
      const [across, down] = [value - (values[at - 1] ?? 255), value - (values[at - width] ?? 255)];
      outline += Math.sqrt(across ** 2 + down ** 2);
    }
  }
  return ((2 * ink) / (outline || 1)) * step;
}
