import { describe, expect, test } from 'vitest';
import {
  centred,
  chart,
  columnAt,
  DISHES,
  HEADINGS,
  NAMES,
  page,
  rowAt,
  ROWS,
  slanted,
  turned,
  upright,
  words,
} from './chart-pages.ts';
import { chartOn, dishes, read, summary } from './chart-summary.ts';

describe('headings', () => {
  test.each([
    ['turned', turned, 16],
    ['upright', upright, 40],
    ['rising at 45°', slanted, 20],
    ['falling at 45°', (text: string, x: number, foot: number) => slanted(text, x, foot, -1), 20],
  ])('that are %s', (_, heading, pitch) => {
    expect(dishes(page(chart(ROWS, { heading, pitch })))).toEqual(DISHES);
  });

  test('that are drawn twice', () => {
    const shadows = chart([], { left: 20.4, top: 100.4 });
    const file = chartOn([page([...shadows, ...chart(ROWS)])]);
    expect(file.table?.rows[0]?.cells).toEqual(['Name', ...HEADINGS]);
  });

  test('that wrap, upright or turned', () => {
    const headings = ['Milk', 'Eggs', 'Fish', '', 'Soy', ''];
    const [gluten, sesame] = [columnAt(3, 55), columnAt(5, 55)];
    const level = ['Cereals', 'containing', 'gluten'].map((text, line) =>
      upright(text, gluten, 78 + 11 * line),
    );
    const broken = [upright('Ses-', sesame, 89), upright('ame', sesame, 100)];
    expect(
      dishes(
        page([...chart(ROWS, { headings, heading: upright, pitch: 55 }), ...level, ...broken]),
      ),
    ).toEqual(DISHES);
    const sideways = [
      turned('Cereals with', gluten - 6, 100),
      turned('gluten', gluten + 6, 100),
      turned('Sesame', sesame - 6, 100),
      turned('seeds', sesame + 6, 100),
    ];
    expect(dishes(page([...chart(ROWS, { headings, pitch: 55 }), ...sideways]))).toEqual(DISHES);
  });

  test('and cells that run together in one span', () => {
    const row = (name: string, cells: string, index: number) => [
      words(name, 20, rowAt(index)),
      words(cells, 167, rowAt(index), { right: 248 }),
    ];
    const spans = [
      words('Milk Eggs Fish Soya', 160, 90),
      ...row('Chowder', 'Y N Y N', 0),
      ...row('Tofu', 'N N N Y', 1),
    ];
    expect(read(page(spans)).items).toMatchObject([
      {
        name: 'Chowder',
        allergens: { milk: 'contains', fish: 'contains' },
        claimedFree: ['eggs', 'soy'],
      },
      { name: 'Tofu', allergens: { milk: 'unknown', soy: 'contains' } },
    ]);
  });

  test.each([
    ['in a language that we do not read', ['Mleko', 'Jaja', 'Ryby', 'Zboża', 'Seler', 'Sezam']],
    ['that are pictures', ['', '', '', '', '', '']],
  ])('%s are asked about', (_, headings) => {
    const file = chartOn([
      page([
        words('Alergeny', 20, 10),
        ...chart([...ROWS, ...ROWS.map((row) => `Big ${row}`)], { headings }),
      ]),
    ]);
    const columns = file.table?.layout.columns ?? [];
    expect(columns.slice(1)).toEqual(headings.map(() => ({ holds: 'nothing', isTicked: true })));
    expect(summary(file.read())[0]).toBe('Chowder: (check)');
    const answered = columns.map((column, index) =>
      index > 0
        ? ({
            holds: 'marks',
            allergens: [index === 1 ? 'milk' : 'fish'],
            meaning: 'contains',
          } satisfies typeof column)
        : column,
    );
    expect(summary(file.read(answered))[0]).toBe('Chowder: milk fish');
  });

  test('one picture among them does not lend its ticks to a neighbour', () => {
    const lines = dishes(page(chart(ROWS, { headings: HEADINGS.with(2, '') })));
    expect(lines.slice(0, 2)).toEqual(['Chowder: milk (check)', 'Omelette: milk eggs']);
  });

  test('that are far wider than the rest', () => {
    const wide = upright('Sesame seeds and their products', 440, 100);
    const spans = chart([...ROWS.slice(0, 3), 'Noodles||||X|X'], {
      headings: HEADINGS.slice(0, 5),
      heading: upright,
    });
    expect(dishes(page([...spans, wide, centred('X', 440, rowAt(3))]))).toEqual(DISHES.slice(0, 4));
  });

  test('that are numbers go by the legend', () => {
    const legend = HEADINGS.map((name, index) =>
      words(`${index + 1} ${name}`, 20, 500 + 14 * index),
    );
    const rows = [...ROWS, ...ROWS.map((row) => `Big ${row}`)];
    const spans = chart(rows, { headings: ['1', '2', '3', '4', '5', '6'], heading: upright });
    expect(dishes(page([...spans, ...legend])).slice(0, 5)).toEqual(DISHES);
  });

  test('under "May contain" say so where rules show its reach, and are in doubt where none do', () => {
    const headings = ['Milk', 'Eggs', 'Fish', 'Milk', 'Eggs', 'Fish'];
    const spans = [
      centred('Contains', columnAt(1), 60),
      centred('May contain', columnAt(4), 60),
      ...chart(['Chowder|X|||||X', 'Flan|X|X'], { headings }),
    ];
    const drawings = [0, 3, 6].map((index) => ({
      kind: 'rule',
      left: columnAt(index) - 20,
      right: columnAt(index) - 20,
      top: 55,
      bottom: 75,
    }));
    expect(dishes(page(spans, { drawings }))).toEqual(['Chowder: milk fish?', 'Flan: milk eggs']);
    expect(dishes(page(spans))[0]).toBe('Chowder: milk fish (check)');
  });

  test('down the side', () => {
    const rows = ['Milk|X|X', 'Eggs||X', 'Fish|X', 'Gluten||||X|X', 'Soy||||X', 'Sesame||||X'];
    expect(dishes(page(chart(rows, { headings: NAMES })))).toEqual(DISHES);
    expect(dishes(page(chart(rows, { headings: NAMES, heading: upright, pitch: 70 })))).toEqual(
      DISHES,
    );
  });
});
