import { describe, expect, test } from 'vitest';
import { mayHoldChart } from '../../src/menu-reader/formats/pdf/pdf-drawings.ts';
import { layOutChart } from '../../src/menu-reader/layout/chart/lay-out-chart.ts';
import { layOut } from '../../src/menu-reader/layout/lay-out.ts';
import {
  centred,
  chart,
  columnAt,
  drawnAt,
  NAMES,
  page,
  rowAt,
  ROWS,
  upright,
  words,
} from './chart-pages.ts';

describe('an ordinary menu is no chart', () => {
  const menu = [
    'Fish pie',
    'Egg salad',
    'Crab cake',
    'Sesame toast',
    'Peanut noodles',
    'Milk pudding',
    'Olives',
    'Chips',
  ];
  const priced = menu.flatMap((name, row) => [
    words(name, 20, rowAt(row)),
    ...[2, 3, 4].map((column) => centred(`${column + row}.50`, columnAt(column), rowAt(row))),
  ]);
  const legendAt = (top: number) => chart([], { heading: upright, top });

  test.each([
    ['with prices in columns', priced],
    [
      'with the allergens in its footer',
      [...priced, ...legendAt(600), words('Ask your server', 20, 620)],
    ],
    [
      'with its prices in line, under the allergens',
      [...legendAt(90), ...menu.map((name, row) => words(`${name} 9`, 20, rowAt(row)))],
    ],
    [
      'with the allergens beside its address',
      [
        ...priced,
        ...legendAt(600),
        ...['The Anchor', 'Quay Street', 'Open daily'].map((text, row) =>
          words(text, 20, rowAt(row, 600)),
        ),
      ],
    ],
    ['with the allergens at its head', [...priced, ...legendAt(90)]],
    [
      'with bullets',
      menu.flatMap((name, row) =>
        [0, 1, 2, 3].flatMap((x) => [
          words('•', 20 + 200 * x, rowAt(row)),
          words(name, 30 + 200 * x, rowAt(row)),
        ]),
      ),
    ],
  ])('%s', (_, spans) => {
    expect(layOutChart([page(spans)], [])).toBeUndefined();
  });

  test('with icons beside its dishes', () => {
    const drawings = menu.flatMap((_, row) =>
      [0, 1, 2, 3, 4]
        .slice(0, 1 + (row % 5))
        .map((x) => drawnAt(row, x / 3, { form: `icon ${x + row}` })),
    );
    expect(
      layOutChart([page([...priced, words('Allergens', 20, 600)], { drawings })], []),
    ).toBeUndefined();
  });

  test('with a chart at the back', () => {
    expect(layOutChart([page(priced), page(chart(ROWS))], [])).toBeUndefined();
  });

  test('whose chart at the back marks the dishes that it names', () => {
    const dishes = [...menu, 'Chowder', 'Omelette'].flatMap((name, row) => [
      words(name, 20, rowAt(row)),
      centred(`${row + 7}.50`, columnAt(4), rowAt(row)),
    ]);
    const file = layOut({ holds: 'pages', pages: [page(dishes), page(chart(ROWS))] }, []);
    const { items, origins, warnings } = file.read();
    const at = items.findIndex(({ name }) => name === 'Chowder');
    expect(items[at]).toMatchObject({
      price: menu.length + 7.5,
      allergens: { milk: 'contains', fish: 'contains' },
    });
    const shown = file.original().filter(({ line }) => origins[at].lines.includes(line));
    expect(shown.map(({ place }) => place.page)).toEqual([0, 1]);
    expect(items.at(-1)).toEqual({ name: 'Toast', allergens: { gluten: 'contains' } });
    expect(origins.at(-1).needsCheck).toEqual(['name']);
    expect(warnings).toEqual([]);
  });

  test('whose own claims outlast its chart, unless the chart denies them', () => {
    const dishes = [...menu, 'Omelette (V) (GF)', 'Toast (V) (GF)'].flatMap((name, row) => [
      words(name, 20, rowAt(row)),
      centred(`${row + 7}.50`, columnAt(4), rowAt(row)),
    ]);
    const { items } = layOut(
      { holds: 'pages', pages: [page(dishes), page(chart(ROWS))] },
      [],
    ).read();
    const [omelette, toast] = items.slice(menu.length);
    expect(omelette).toMatchObject({ claimedDiets: ['vegetarian'], claimedFree: ['gluten'] });
    expect(toast).toMatchObject({
      claimedDiets: ['vegetarian'],
      allergens: { gluten: 'contains' },
    });
    expect(toast.claimedFree).toBeUndefined();
  });

  test('and its drawings are not fetched', () => {
    expect(
      [priced, chart(NAMES, { heading: upright }), chart(NAMES, { headings: [] })].map((spans) =>
        mayHoldChart(page(spans)),
      ),
    ).toEqual([false, true, true]);
  });
});
