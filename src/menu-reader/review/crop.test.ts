import { expect, test } from 'vitest';
import { blocksOf, cropOf, stripsOf } from './crop.ts';

const span = (text, left, right) => ({
  text,
  left,
  right,
  top: 100,
  bottom: 110,
  size: 10,
  font: '',
});
const place = (left, top, right, page = 0) => ({ page, left, top, right, bottom: top + 0.01 });
const page = {
  width: 1000,
  height: 1000,
  spans: [
    span('Soup', 100, 150),
    span('.....', 150, 880),
    span('7', 890, 900),
    span('Next', 950, 990),
  ],
};

test('a crop has a line’s words, without the leaders between them or its neighbours', () => {
  expect(cropOf([place(0.1, 0.1, 0.9)], page).pieces).toMatchObject([
    { x: 95, width: 60 },
    { x: 885, width: 20 },
  ]);
});

test('an item that runs on at the top of the next column is two blocks', () => {
  const [name, note, rest] = [place(0.1, 0.9, 0.4), place(0.1, 0.915, 0.4), place(0.6, 0.1, 0.9)];
  expect(blocksOf([name, note, rest])).toEqual([[name, note], [rest]]);
});

test('a chart’s row is shown under the headings that it is printed under', () => {
  const headings = [place(0.1, 0.02, 0.4), place(0.6, 0.05, 0.9), place(0.6, 0.5, 0.9)];
  const tops = (row) => stripsOf(headings, [row], page).pieces.map(({ y }) => Math.round(y + 2.5));
  expect(tops(place(0.5, 0.1, 0.9))).toEqual([50, 100]);
  expect(tops(place(0.1, 0.1, 0.4))).toEqual([20, 100]);
  expect(tops(place(0.1, 0.1, 0.4, 1))).toEqual([100]);
});
