import type { Box } from '../pages.ts';
import { CELL_BITS, type Ink } from './ink.ts';
import { valueAt } from './picture.ts';

/** Ink that hangs together: a letter, a few that touch, a dot, or a fleck of something else. */
export interface Blot extends Box {
  ink: Ink;
  streaks: Streak[];
  area: number;
  /** Of its darkest pixel. */
  depth: number;
}

/** Ink along one row of pixels, from `start` up to `end`. */
interface Streak {
  y: number;
  start: number;
  end: number;
  depth: number;
  /** A streak that it touches, which leads to the one that stands for their blot. */
  joined?: Streak;
}

const MIN_AREA = 4;
/** As shares of a page's side. A longer streak is a rule, which letters may touch. */
const MAX_STREAK = 1 / 8;
const MAX_LETTER = 1 / 6;
const MAX_CROWDING = 0.7;

export function blotsOf(ink: Ink): Blot[] {
  const side = Math.sqrt(ink.depth.values.length);
  const blots = new Map<Streak, Blot>();
  for (const streak of joinedStreaks(ink, side * MAX_STREAK)) {
    const { y, start, end, depth } = streak;
    const first = firstOf(streak);
    let blot = blots.get(first);
    if (!blot) {
      blot = { ink, streaks: [], area: 0, depth, left: start, top: y, right: end, bottom: y };
      blots.set(first, blot);
    }
    blot.streaks.push(streak);
    blot.area += end - start;
    blot.depth = Math.max(blot.depth, depth);
    blot.left = Math.min(blot.left, start);
    blot.right = Math.max(blot.right, end);
    blot.bottom = y + 1;
  }
  return [...blots.values()].filter(
    (blot) =>
      blot.area >= MIN_AREA &&
      Math.min(blot.right - blot.left, blot.bottom - blot.top) < side * MAX_LETTER &&
      crowding(blot) < MAX_CROWDING,
  );
}

function joinedStreaks(ink: Ink, maxLength: number): Streak[] {
  const rows: Streak[][] = [];
  for (let y = 0; y < ink.depth.height; y++) {
    const row = streaksAlong(ink, y).filter(({ start, end }) => end - start < maxLength);
    const above = rows.at(-1) ?? [];
    let from = 0;
    for (const streak of row) {
      while ((above[from]?.end ?? Infinity) < streak.start) from++;
      for (let at = from, other; (other = above[at]) && other.start <= streak.end; at++) {
        const [mine, theirs] = [firstOf(streak), firstOf(other)];
        if (mine !== theirs) mine.joined = theirs;
      }
    }
    rows.push(row);
  }
  return rows.flat();
}

function streaksAlong({ depth: { width, values }, threshold }: Ink, y: number): Streak[] {
  const streaks: Streak[] = [];
  const cells = (y >> CELL_BITS) * threshold.width;
  let open: Streak | undefined;
  for (let x = 0; x < width; x++) {
    const depth = values[y * width + x] ?? 0;
    if (depth <= (threshold.values[cells + (x >> CELL_BITS)] ?? 0)) open = undefined;
    else if (!open) streaks.push((open = { y, start: x, end: x + 1, depth, joined: undefined }));
    else {
      open.end = x + 1;
      open.depth = Math.max(open.depth, depth);
    }
  }
  return streaks;
}

function firstOf(streak: Streak): Streak {
  let first = streak;
  // Each step shortens the way for the next search.
  while (first.joined) first = first.joined = first.joined.joined ?? first.joined;
  return first;
}

const AROUND = Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8).map((angle) => ({
  across: Math.cos(angle),
  down: Math.sin(angle),
}));

/** The share of its surroundings that is as dark as it. A gap between light letters has most. */
function crowding(blot: Blot): number {
  const { ink, left, top, right, bottom } = blot;
  const edge = edgeOf(blot);
  const reach = 0.75 * Math.max(right - left, bottom - top) + 3;
  const dark = AROUND.filter(({ across, down }) => {
    const x = (left + right) / 2 + across * reach;
    const y = (top + bottom) / 2 + down * reach;
    return valueAt(ink.brightness, x, y) < edge;
  });
  return dark.length / AROUND.length;
}

/** The brightness halfway between a blot and its paper. */
function edgeOf({ ink, streaks, depth }: Blot): number {
  const { y = 0, start = 0 } = streaks[streaks.length >> 1] ?? {};
  const at = y * ink.depth.width + start;
  return (ink.brightness.values[at] ?? 0) + (ink.depth.values[at] ?? 0) - depth / 2;
}
