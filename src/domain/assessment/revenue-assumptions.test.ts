import { expect, test } from 'vitest';
import { readAssumptions } from './revenue-assumptions.ts';

test.each([
  ['$42.50', 42.5],
  ['1,200', 1200],
  ['1,5', 1.5],
  ['.5', 0.5],
])('%s reads as %d', (typed, value) => {
  expect(readAssumptions({ avgCheck: typed }).value.avgCheck).toBe(value);
});

test.each(['', '0', '-3', 'lots', '367'])('%j days a year is refused', (typed) => {
  expect(readAssumptions({ daysPerYear: typed }).fields).toEqual({
    daysPerYear: 'Enter a number above 0, up to 366',
  });
});
