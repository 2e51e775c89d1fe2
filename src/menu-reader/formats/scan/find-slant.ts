// A page is straight when its letters fall into the sharpest rows, and its lines start, end or
// centre on the fewest verticals.
import type { Box } from '../pages.ts';
import type { Size } from './picture.ts';
import { viewOf, type Point, type Slant } from './slant.ts';

const DEGREE = Math.PI / 180;
const MAX_POINTS = 2500;
/** How much sharper a page must become to be taken as seen from aside. */
const MIN_FAN_GAIN = 1.04;
const MIN_TAPER_GAIN = 1.2;
const MIN_LINES = 12;

/** Levels the rows, one way up or the other. `letters` are boxes in the picture. */
export function slantOfRows(picture: Size, letters: Box[], letterSize: number): Slant {
  const stride = Math.ceil(letters.length / MAX_POINTS);
  const centres = letters
    .filter((_, index) => index % stride === 0)
    .map(({ left, top, right, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 }));
  const diagonal = Math.hypot(picture.width, picture.height);
  const sharpness = (slant: Slant) => {
    const { toPage } = viewOf(picture, slant);
    return peakiness(centres, ({ x, y }) => toPage(x, y).y, letterSize / 3);
  };

  const flat = { angle: 0, fan: 0, shear: 0, taper: 0 };
  const rough = best(varied([flat], 'angle', 90, DEGREE), sharpness);
  const turned = best(varied([rough], 'angle', 10, DEGREE / 10), sharpness);
  const fans = varied(varied([turned], 'angle', 6, DEGREE / 2), 'fan', 10, 0.04 / diagonal);
  const nearer = varied([best(fans, sharpness)], 'angle', 4, DEGREE / 10);
  const fanned = best(varied(nearer, 'fan', 4, 0.008 / diagonal), sharpness);
  return sharpness(fanned) > sharpness(turned) * MIN_FAN_GAIN ? fanned : turned;
}

/** Stands the columns upright. `lines` are boxes on the page as `level` straightens it. */
export function slantOfColumns(picture: Size, level: Slant, lines: Box[], letterSize: number) {
  if (lines.length < MIN_LINES) return level;
  const { toPicture } = viewOf(picture, level);
  const edges = [0, 0.5, 1].map((share) =>
    lines
      .slice(0, MAX_POINTS)
      .map(({ left, top, right, bottom }) =>
        toPicture(left + share * (right - left), (top + bottom) / 2),
      ),
  );
  const sharpness = (slant: Slant) => {
    const { toPage } = viewOf(picture, slant);
    return edges
      .map((points) => peakiness(points, ({ x, y }) => toPage(x, y).x, letterSize / 2))
      .reduce((sum, each) => sum + each);
  };
  const diagonal = Math.hypot(picture.width, picture.height);
  const leans = varied(varied([level], 'shear', 14, 0.01), 'taper', 14, 0.035 / diagonal);
  const upright = best(leans, sharpness);
  return sharpness(upright) > sharpness(level) * MIN_TAPER_GAIN ? upright : level;
}

/** Each slant with one of its terms moved up to `count` steps each way, the nearest first. */
function varied(slants: Slant[], term: keyof Slant, count: number, step: number): Slant[] {
  const steps = Array.from({ length: 2 * count + 1 }, (_, n) => (n % 2 ? (n + 1) / 2 : -n / 2));
  return slants.flatMap((slant) =>
    steps.map((n) => ({ ...slant, [term]: slant[term] + n * step })),
  );
}

/** The first, among equals. */
function best(slants: Slant[], score: (slant: Slant) => number): Slant {
  return slants
    .map((slant) => ({ slant, score: score(slant) }))
    .reduce((leader, each) => (each.score > leader.score ? each : leader)).slant;
}

/** How far the points heap up along an axis, against what lies a little to each side. */
function peakiness(points: Point[], place: (point: Point) => number, binWidth: number): number {
  const places = points.map((point) => Math.max(place(point), 0) / binWidth + 3);
  const bins = new Float32Array(places.reduce((a, b) => Math.max(a, b), 0) + 6);
  for (const at of places) {
    // Shared among three bins, so that it matters little where their edges fall.
    const bin = Math.round(at);
    const off = at - bin;
    bins[bin - 1] = (bins[bin - 1] ?? 0) + (0.5 - off) ** 2 / 2;
    bins[bin] = (bins[bin] ?? 0) + 0.75 - off ** 2;
    bins[bin + 1] = (bins[bin + 1] ?? 0) + (0.5 + off) ** 2 / 2;
  }
  let sum = 0;
  for (let bin = 2; bin < bins.length; bin++) sum += ((bins[bin] ?? 0) - (bins[bin - 2] ?? 0)) ** 2;
  return sum;
}
