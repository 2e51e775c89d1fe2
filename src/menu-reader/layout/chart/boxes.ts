import type { Box } from '../../formats/pages.ts';

export const across = ({ left, right }: Box) => (left + right) / 2;
export const down = ({ top, bottom }: Box) => (top + bottom) / 2;
export const widthOf = ({ left, right }: Box) => right - left;
export const heightOf = ({ top, bottom }: Box) => bottom - top;

/** How far a value lies outside a range. */
export const outside = (value: number, from: number, to: number) =>
  Math.max(from - value, value - to, 0);

export const holds = (box: Box, inner: Box) =>
  outside(across(inner), box.left, box.right) + outside(down(inner), box.top, box.bottom) === 0;

export function around(boxes: Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;

export const stepsBetween = (sorted: number[]) =>
  sorted.slice(1).map((value, index) => value - (sorted[index] ?? value));

export function commonest<T>(values: T[]): T | undefined {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

export type Some<T> = [T, ...T[]];

/** Cuts a list wherever a value does not join the run before it. */
export function runsOf<T>(values: T[], joins: (last: T, next: T, run: Some<T>) => boolean) {
  const runs: Some<T>[] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (run && joins(run.at(-1) ?? run[0], value, run)) run.push(value);
    else runs.push([value]);
  }
  return runs;
}

/** From the top, and each from the left. */
export function linesOf<T extends Box>(boxes: T[]): Some<T>[] {
  return runsOf(
    boxes.toSorted((a, b) => down(a) - down(b)),
    (_, next, [first]) =>
      down(next) - down(first) < 0.45 * Math.max(heightOf(first), heightOf(next)),
  ).map((line) => line.sort((a, b) => a.left - b.left));
}

/** Those that stand one above another, from the left. */
export function stacksOf<T extends Box>(boxes: T[], slack: number): Some<T>[] {
  return runsOf(
    boxes.toSorted((a, b) => across(a) - across(b)),
    (_, next, [first]) => across(next) - across(first) <= slack,
  );
}

/** How many of a sorted list come before a value. */
export function countBefore<T>(sorted: T[], value: number, by: (one: T) => number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (by(sorted[middle] as T) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The one of a sorted list on each side of a value. */
export function eitherSide<T>(sorted: T[], value: number, by: (one: T) => number): T[] {
  const at = countBefore(sorted, value, by);
  return sorted.slice(Math.max(0, at - 1), at + 1);
}
