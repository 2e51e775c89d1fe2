import { describe, expect, test } from 'vitest';
import { chart, DISHES, HEADINGS, page, rowAt, ROWS, words } from './chart-pages.ts';
import { dishes, read, reasons, summary } from './chart-summary.ts';

describe('tables', () => {
  const OTHER = { headings: HEADINGS.toReversed() };

  test('side by side, each in its own order', () => {
    const right = chart(['Prawn toast|X||X', 'Custard|||||X|X'], { ...OTHER, left: 450 });
    expect(dishes(page([...chart(ROWS), ...right]))).toEqual([
      ...DISHES,
      'Prawn toast: gluten sesame',
      'Custard: milk eggs',
    ]);
  });

  test('on later pages, with headings or without', () => {
    const [again, bare] = [
      chart(['Custard|||||X|X', 'Tofu||X'], OTHER),
      chart(['Kipper||||X'], { headings: [] }),
    ];
    const reading = read(page(chart(ROWS)), page(again), page(bare));
    expect(summary(reading).slice(5)).toEqual(['Custard: milk eggs', 'Tofu: soy', 'Kipper: fish']);
    expect(reasons(reading.skipped)).toEqual(['repeated_headings']);
  });

  test('that have moved under no headings are in doubt', () => {
    const moved = chart(['Kipper|||X', 'Flan|X|X'], { headings: [], left: 55 });
    expect(read(page(chart(ROWS)), page(moved)).origins.slice(5)).toMatchObject([
      { needsCheck: ['allergens'] },
      { needsCheck: ['allergens'] },
    ]);
  });

  test('printed sideways', () => {
    const sideways = chart([...ROWS, 'Flan|X|X']).map(
      ({ left, top, right, bottom, isTurned, ...span }) => ({
        ...span,
        left: top,
        right: bottom,
        top: 800 - right,
        bottom: 800 - left,
        ...(!isTurned && { isTurned: true as const }),
      }),
    );
    expect(dishes(page(sideways))).toEqual([...DISHES, 'Flan: milk eggs']);
  });

  test('with columns for diets, calories and a price', () => {
    const headings = ['Price', 'kcal', 'Milk', 'Eggs', 'Fish', 'Soy', 'Vegan'];
    const { items } = read(
      page(chart(['Chowder|8.50|410|✓||✓', 'Tofu|7.00|0||||✓|✓'], { headings })),
    );
    expect(items).toEqual([
      { name: 'Chowder', price: 8.5, allergens: { milk: 'contains', fish: 'contains' } },
      {
        name: 'Tofu',
        price: 7,
        allergens: { soy: 'contains' },
        claimedDiets: ['vegetarian', 'vegan'],
      },
    ]);
  });

  test('that list allergens in words', () => {
    const rows = [
      ['Dish', 'Contains', 'May contain'],
      ['Chowder', 'Milk, fish', 'Celery'],
      ['Green beans', '', 'Sesame'],
      ['Flan', 'Milk, eggs', ''],
    ];
    const spans = rows.flatMap((row, y) =>
      row.flatMap((text, x) => (text ? words(text, 20 + 150 * x, rowAt(y)) : [])),
    );
    expect(dishes(page(spans))).toEqual([
      'Chowder: milk fish celery?',
      'Green beans: sesame?',
      'Flan: milk eggs',
    ]);
  });
});
