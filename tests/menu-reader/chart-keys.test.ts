import { describe, expect, test } from 'vitest';
import type { Span } from '../../src/menu-reader/formats/pages.ts';
import {
  chart,
  columnAt,
  DISHES,
  drawnAt,
  HEADINGS,
  NAMES,
  page,
  rowAt,
  ROWS,
  square,
  TICKED,
  words,
} from './chart-pages.ts';
import { dishes, flagged, read, summary } from './chart-summary.ts';

describe('a mark in brackets', () => {
  test('is another mark, though the brackets are in another font', () => {
    const key = [words('(', 20, 400), words('✓', 25, 400), words(') may contain', 30, 400)];
    expect(dishes(page([...chart(['Chowder|✓|(✓)|✓', 'Toast||||✓']), ...key]))).toEqual([
      'Chowder: milk eggs? fish',
      'Toast: gluten',
    ]);
  });

  test('is another mark when it is drawn', () => {
    const brackets = (x: number, top: number) => [words('(', x - 10, top), words(')', x + 5, top)];
    const spans = [
      ...chart(NAMES),
      ...brackets(columnAt(0), rowAt(4)),
      ...brackets(30, 400),
      words('may contain', 45, 400),
    ];
    const drawings = [
      ...TICKED.map(([row, column]) => drawnAt(row, column)),
      drawnAt(4, 0),
      { ...drawnAt(0, 0), ...square(30, 405, 8) },
    ];
    expect(dishes(page(spans, { drawings }))).toEqual(DISHES.with(4, 'Toast: milk? gluten'));
  });
});

describe('ticks and crosses together', () => {
  const spans = chart(['Chowder|✓|✗|✓|✗|✗|✗', 'Olives|✗|✗|✗|✗|✗|✗']);

  test.each(['Spring', '(✓) may contain', '✓ contains'])('are in doubt over "%s"', (text) => {
    expect(dishes(page([...spans, words(text, 20, 400)]))).toEqual(
      flagged(['Chowder: milk fish', 'Olives:']),
    );
  });

  test('are sure where the key explains both', () => {
    const key = words('✓ contains ✗ does not contain', 20, 400);
    expect(dishes(page([...spans, key]))).toEqual(['Chowder: milk fish', 'Olives:']);
  });
});

test('ticks in most cells may say what a dish is free of, unless a key says otherwise', () => {
  const spans = chart(['Rice|✓|✓|✓|✓|✓|✓|✓', 'Flan|||✓|✓|✓|✓|✓'], {
    headings: [...HEADINGS, 'Celery'],
  });
  const doubts = (...more: Span[]) =>
    read(page([...spans, ...more])).items.map(({ isUnsure }) => isUnsure);
  expect(doubts()).toEqual([true, true]);
  expect(doubts(words('✓ contains', 20, 400))).toEqual([undefined, undefined]);
});

describe('a note for the whole chart', () => {
  const NOTE = 'All products may contain traces of nuts';

  test.each([
    NOTE,
    'We use sesame in our kitchen',
    'Todos los platos pueden contener trazas de gluten',
  ])('is one warning: %s', (text) => {
    const reading = read(
      page([...chart(ROWS), words(text, 20, 400)]),
      page([words(text, 20, 400)]),
    );
    expect(reading.warnings).toMatchObject([{ text }]);
    expect(summary(reading)).toEqual(DISHES);
  });

  test('among the rows is no section and no dish', () => {
    const reading = read(page(chart(ROWS.toSpliced(2, 0, NOTE))));
    expect(reading.warnings).toMatchObject([{ text: NOTE }]);
    expect(summary(reading)).toEqual(DISHES);
    expect(reading.items.filter(({ section }) => section)).toEqual([]);
  });

  test.each([NOTE, 'Fried items may contain gluten', 'Recipes may change'])(
    'is no key for its bullet: %s',
    (text) => {
      const rows = ROWS.map((row) => row.replaceAll('X', '•'));
      expect(dishes(page([...chart(rows), words(`• ${text}`, 20, 400)]))).toEqual(DISHES);
    },
  );

  test.each(['O = may contain traces', 'Allergen chart', 'Updated in May'])(
    'is not "%s"',
    (text) => {
      expect(read(page([...chart(ROWS), words(text, 20, 400)])).warnings).toEqual([]);
    },
  );
});
