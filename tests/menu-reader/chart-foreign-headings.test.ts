import { describe, expect, test } from 'vitest';
import type { Span } from '../../src/menu-reader/formats/pages.ts';
import { mayHoldChart } from '../../src/menu-reader/formats/pdf/pdf-drawings.ts';
import { chart, drawnAt, page, rowAt, turned, upright, words } from './chart-pages.ts';
import { read, summary } from './chart-summary.ts';

const POLISH = ['Seler', 'Zboża', 'Jaja', 'Ryby', 'Mleko', 'Orzechy'];
const SPARSE = ['Water', 'Soup|X', 'Cod||X|X|X', 'Satay|||||X|X', 'Brownie||X'];

describe.each([
  ['turned', turned],
  ['upright', upright],
])('%s headings that we do not read', (_, heading) => {
  const asked = (...spans: Span[][]) => {
    const { items, warnings } = read(page(spans.flat()));
    return {
      names: items.map(({ name }) => name),
      columns: warnings
        .filter(({ reason }) => reason.code === 'column_of_ticks')
        .map(({ text }) => text),
    };
  };
  const options = { headings: POLISH, heading };
  const ALL = { names: ['Water', 'Soup', 'Cod', 'Satay', 'Brownie'], columns: POLISH };

  test.each(['X', '●', '+', 'Z', 'Tak'])(
    'are asked about, though most have only one %s',
    (sign) => {
      expect(
        asked(
          chart(
            SPARSE.map((row) => row.replaceAll('X', sign)),
            options,
          ),
        ),
      ).toEqual(ALL);
    },
  );

  test.each([
    ['1', '0'],
    ['+', '-'],
    ['Tak', 'Nie'],
  ])('are asked about over %s and %s', (yes, no) => {
    const rows = SPARSE.map((row) => {
      const [name, ...cells] = row.split('|');
      return [name, ...POLISH.map((_, index) => (cells[index] ? yes : no))].join('|');
    });
    expect(asked(chart(rows, options))).toEqual(ALL);
  });

  test('are asked about where few dishes have a tick', () => {
    const plain = Array.from({ length: 15 }, (_, index) => `Tea no. ${index}`);
    expect(asked(chart([...SPARSE, ...plain], options)).columns).toEqual(POLISH);
  });

  test('are asked about above much small print', () => {
    const print = Array.from({ length: 25 }, (_, line) =>
      words(
        'Prosimy o kontakt z obsługą w razie pytań o skład i sposób podania',
        20,
        400 + 14 * line,
      ),
    );
    expect(asked(chart(SPARSE, options), print)).toEqual(ALL);
  });

  test('have their drawings fetched', () => {
    const spans = chart(['Soup', 'Cod'], { ...options, pitch: 120 });
    expect(mayHoldChart(page(spans))).toBe(true);
  });
});

test('a row of pictures is the headings, and no dish', () => {
  const drawings = POLISH.map((_, column) => drawnAt(-1, column, { form: 'icon' }, 16));
  const reading = read(
    page([words('Dish', 20, rowAt(-1)), ...chart(SPARSE, { headings: [] })], { drawings }),
  );
  expect(summary(reading).slice(0, 2)).toEqual(['Water:', 'Soup: (check)']);
});
