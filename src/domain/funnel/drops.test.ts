import { expect, test } from 'vitest';
import { biggestDrop, stopsAlong } from './drops.ts';
import { PATH } from './steps.ts';

const stopsOf = (...reached) =>
  stopsAlong(Object.fromEntries(reached.map((count, index) => [PATH[index], count])));

test('everyone stops at one step, or completes', () => {
  const stops = stopsOf(100, 20, 15, 14, 8, 8, 7, 7, 7, 6, 5);
  expect(stops.map(({ stopped }) => stopped)).toEqual([80, 5, 1, 6, 0, 1, 0, 0, 1, 1, 0]);
});

test.each([
  ['is inside the assessment, though more only read', [100, 20, 15, 14, 4], 'menu'],
  ['is the earliest of equals', [6, 6, 4, 2], 'opened'],
  ['is nowhere if nobody opened the assessment', [9], undefined],
  ['is nowhere if all completed', PATH.map(() => 3), undefined],
])('the biggest drop %s', (_, reached, step) => {
  expect(biggestDrop(stopsOf(...reached))?.step).toBe(step);
});
