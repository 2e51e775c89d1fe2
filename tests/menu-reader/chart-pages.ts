import type { Page, Span } from '../../src/menu-reader/formats/pages.ts';

export const HEADINGS = ['Milk', 'Eggs', 'Fish', 'Gluten', 'Soy', 'Sesame'];
const SIZE = 10;
const lengthOf = (text: string) => text.length * 0.5 * SIZE;

export const words = (text: string, left: number, top: number, more = {}): Span => ({
  text,
  size: SIZE,
  font: 'plain',
  left,
  top,
  right: left + lengthOf(text),
  bottom: top + SIZE,
  ...more,
});

export const centred = (text: string, x: number, top: number, more = {}) =>
  words(text, x - lengthOf(text) / 2, top, more);

export const turned = (text: string, x: number, foot: number): Span => ({
  ...words(text, x - SIZE / 2, foot - lengthOf(text)),
  right: x + SIZE / 2,
  bottom: foot,
  isTurned: true,
});

/** At 45°, rising to the right, or with `lean` at -1 to the left. */
export function slanted(text: string, x: number, foot: number, lean = 1): Span {
  const side = (lengthOf(text) + SIZE) * Math.SQRT1_2;
  const left = lean > 0 ? x - SIZE / 2 : x + SIZE / 2 - side;
  return { ...turned(text, x, foot), left, right: left + side, top: foot - side };
}

export const columnAt = (index: number, pitch = 40, left = 20) => left + 150 + index * pitch;
export const rowAt = (index: number, top = 100) => top + 10 + index * 24;

/** A row is its name and its cells, as in `Soup|X||X`. One that starts with `#` is in bold. */
export function chart(
  rows: string[],
  { headings = HEADINGS, heading = turned, pitch = 40, left = 20, top = 100 } = {},
): Span[] {
  return [
    ...headings.flatMap((text, index) =>
      text ? heading(text, columnAt(index, pitch, left), top) : [],
    ),
    ...rows.flatMap((row, index) => {
      const [name = '', ...cells] = row.split('|');
      const y = rowAt(index, top);
      return [
        ...(name
          ? [words(name.replace('#', ''), left, y, name.startsWith('#') ? { font: 'bold' } : {})]
          : []),
        ...cells.flatMap((cell, at) => (cell ? centred(cell, columnAt(at, pitch, left), y) : [])),
      ];
    }),
  ];
}

export const square = (x: number, y: number, side: number) => ({
  left: x - side / 2,
  right: x + side / 2,
  top: y - side / 2,
  bottom: y + side / 2,
});

export const drawnAt = (row: number, column: number, look = {}, side = 8) => ({
  ...square(columnAt(column), rowAt(row) + SIZE / 2, side),
  kind: 'shape' as const,
  form: 'dot',
  colour: '#000000',
  ...look,
});

export const page = (spans: Span[], more = {}): Page => ({
  width: 900,
  height: 800,
  spans,
  drawings: [],
  ...more,
});

export const ROWS = [
  'Chowder|X||X',
  'Omelette|X|X',
  'Green beans',
  'Noodles||||X|X|X',
  'Toast||||X',
];
export const DISHES = [
  'Chowder: milk fish',
  'Omelette: milk eggs',
  'Green beans:',
  'Noodles: gluten soy sesame',
  'Toast: gluten',
];
export const NAMES = ROWS.map((row) => row.replace(/\|.*/, ''));
export const TICKED = ROWS.flatMap((row, y) =>
  row.split('|').flatMap((cell, x) => (cell === 'X' ? [[y, x - 1] as const] : [])),
);
export const upright = (text: string, x: number, foot: number) => centred(text, x, foot - 10);
