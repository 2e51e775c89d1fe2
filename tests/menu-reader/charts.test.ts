import { describe, expect, test } from 'vitest';
import type { Page } from '../../src/menu-reader/formats/pages.ts';
import { mayHoldChart } from '../../src/menu-reader/formats/pdf/pdf-drawings.ts';
import { layOutChart } from '../../src/menu-reader/layout/chart/lay-out-chart.ts';
import { layOut } from '../../src/menu-reader/layout/lay-out.ts';
import {
  centred,
  chart,
  columnAt,
  drawnAt,
  HEADINGS,
  page,
  rowAt,
  slanted,
  square,
  turned,
  words,
} from './chart-pages.ts';
import { chartOn, summary } from './chart-summary.ts';

const read = (...pages: Page[]) => chartOn(pages).read();
const dishes = (...pages: Page[]) => summary(read(...pages));
const reasons = (remarks: { reason: { code: string } }[]) =>
  remarks.map(({ reason }) => reason.code);

const ROWS = ['Chowder|X||X', 'Omelette|X|X', 'Green beans', 'Noodles||||X|X|X', 'Toast||||X'];
const DISHES = [
  'Chowder: milk fish',
  'Omelette: milk eggs',
  'Green beans:',
  'Noodles: gluten soy sesame',
  'Toast: gluten',
];
const NAMES = ROWS.map((row) => row.replace(/\|.*/, ''));
const TICKED = ROWS.flatMap((row, y) =>
  row.split('|').flatMap((cell, x) => (cell === 'X' ? [[y, x - 1] as const] : [])),
);
const upright = (text: string, x: number, foot: number) => centred(text, x, foot - 10);
const flagged = (lines: string[]) => lines.map((line) => `${line} (check)`);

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

describe('rows', () => {
  test('in other type are sections, as is the title over the names, but a dish with no ticks is a dish', () => {
    const spans = [
      words('To begin', 20, 88, { font: 'bold' }),
      ...chart(['Chowder|X||X', 'Olives', '#From the grill', 'Kipper|||X', 'Steak']),
    ];
    expect(read(page(spans)).items.map(({ section, name }) => `${section}: ${name}`)).toEqual([
      'To begin: Chowder',
      'To begin: Olives',
      'From the grill: Kipper',
      'From the grill: Steak',
    ]);
  });

  test('whose names wrap, with ticks at their middle', () => {
    const name = (lines: string[], row: number) =>
      lines.map((text, line) => words(text, 20, rowAt(row) + 11 * (line - (lines.length - 1) / 2)));
    const spans = [
      ...chart(['|X||X', '', '||||X', '', 'Flan|X|X']),
      ...name(['Smoked Haddock', 'Chowder'], 0),
      ...name(['Thick Cut', 'Country', 'Toast'], 2),
    ];
    expect(dishes(page(spans))).toEqual([
      'Smoked Haddock Chowder: milk fish',
      'Thick Cut Country Toast: gluten',
      'Flan: milk eggs',
    ]);
  });

  test('take the section from a cell that is merged beside them', () => {
    const spans = [
      words('Category', 0, 90),
      words('Dish', 100, 90),
      words('Lunch', 0, rowAt(1)),
      words('Supper', 0, rowAt(3.5)),
      ...chart(ROWS, { left: 100 }),
    ];
    const rule = (row: number, left: number) => ({
      kind: 'rule',
      left,
      right: 500,
      top: rowAt(row) - 7,
      bottom: rowAt(row) - 7,
    });
    const drawings = [rule(0, 0), rule(1, 95), rule(2, 95), rule(3, 0), rule(4, 95), rule(5, 0)];
    expect(read(page(spans, { drawings })).items.map(({ section }) => section)).toEqual([
      'Lunch',
      'Lunch',
      'Lunch',
      'Supper',
      'Supper',
    ]);
  });

  test('are each placed on their page, with every other line', () => {
    const file = chartOn([page([...chart(ROWS), words('Printed in March', 20, 700)]), page([])]);
    const { origins, skipped, warnings } = file.read();
    expect(file.original().find(({ line }) => line === origins[0]?.lines[0])).toMatchObject({
      cells: ['Chowder', 'X', '', 'X', '', '', ''],
      place: { page: 0, left: 20 / 900, top: 110 / 800, bottom: 120 / 800 },
    });
    expect(skipped).toMatchObject([
      { text: 'Printed in March', reason: { code: 'outside_chart' } },
    ]);
    expect(warnings).toMatchObject([{ reason: { code: 'page_not_read', page: 2 } }]);
  });
});

describe('marks', () => {
  test.each(['✓', '●', 'ü', '\uF0FC', 'Y', 'Yes', 'x'])('%s', (sign) => {
    expect(dishes(page(chart(ROWS.map((row) => row.replaceAll('X', sign)))))).toEqual(DISHES);
  });

  test('in words', () => {
    const rows = ['Noodles||may contain||wheat|Yes', 'Flan|Yes|Yes|No'];
    expect(dishes(page(chart(rows, { pitch: 70 })))).toEqual([
      'Noodles: eggs? gluten soy',
      'Flan: milk eggs',
    ]);
  });

  test('go by a key on any page, which may have a zero for an O', () => {
    const key = [
      words('X Item contains this allergen', 20, 50),
      words('0', 20, 70),
      words('Traces may be present', 32, 70),
    ];
    const reading = read(page(chart(['Chowder|X|O|X', 'Toast|0|||X'])), page(key));
    expect(summary(reading)).toEqual(['Chowder: milk eggs? fish', 'Toast: milk? gluten']);
    expect(reasons(reading.skipped)).toEqual(['legend', 'legend']);
  });

  test('that no key explains count as contains, and are flagged', () => {
    expect(dishes(page(chart(['Chowder|X|M|X', 'Toast||||X'])))).toEqual([
      'Chowder: milk eggs fish (check)',
      'Toast: gluten',
    ]);
  });

  test('that say a dish is free make nothing free, and leave every dish in doubt', () => {
    const { items } = read(page([...chart(ROWS), words('X = free from this allergen', 20, 400)]));
    expect(items[0]).toMatchObject({
      allergens: { milk: 'unknown' },
      claimedFree: ['milk', 'fish'],
    });
    expect(items.every(({ isUnsure }) => isUnsure)).toBe(true);
  });

  const drawn = (look = {}, side = 8) =>
    TICKED.map(([row, column]) => drawnAt(row, column, look, side));
  const everyCell = NAMES.flatMap((_, row) => HEADINGS.map((_, column) => [row, column] as const));
  const cell = (row: number, column: number, colour: string) => ({
    ...drawnAt(row, column, { kind: 'block', colour }, 24),
    left: columnAt(column) - 20,
    right: columnAt(column) + 20,
  });

  test.each([
    ['shapes', drawn()],
    [
      'an icon for each allergen',
      TICKED.map(([row, column]) => drawnAt(row, column, { form: `icon ${column}` })),
    ],
    [
      'ticks in boxes',
      [
        ...everyCell.map(([row, column]) =>
          drawnAt(row, column, { kind: 'frame', form: 'box' }, 12),
        ),
        ...drawn(),
      ],
    ],
    [
      'filled boxes among empty ones',
      everyCell.map(([row, column]) =>
        drawnAt(
          row,
          column,
          TICKED.some(([y, x]) => y === row && x === column) ? {} : { kind: 'frame', form: 'box' },
        ),
      ),
    ],
    [
      'filled cells among stripes',
      [
        ...everyCell.map(([row, column]) => cell(row, column, row % 2 ? '#eeeeee' : '#ffffff')),
        ...TICKED.map(([row, column]) => cell(row, column, '#cc2222')),
      ],
    ],
  ])('drawn as %s', (_, drawings) => {
    expect(dishes(page(chart(NAMES), { drawings }))).toEqual(DISHES);
  });

  test('drawn in two colours go by the key, or else are the worse and flagged', () => {
    const [red, amber] = [{ colour: '#cc0000' }, { colour: '#ffbb00' }];
    const drawings = [...drawn(red), drawnAt(4, 0, amber)];
    expect(dishes(page(chart(NAMES), { drawings }))[4]).toBe('Toast: milk gluten (check)');
    const key = [words('Contains', 32, 400), words('May contain', 112, 400)];
    const swatches = [
      { ...drawnAt(0, 0, red), ...square(24, 405, 8) },
      { ...drawnAt(0, 0, amber), ...square(104, 405, 8) },
    ];
    expect(
      dishes(page([...chart(NAMES), ...key], { drawings: [...drawings, ...swatches] })),
    ).toEqual(DISHES.with(4, 'Toast: milk? gluten'));
  });

  test('between two columns or two rows are flagged', () => {
    const strays = [centred('X', columnAt(4.5), rowAt(0)), centred('X', columnAt(1), rowAt(3.5))];
    const { items } = read(page([...chart(ROWS), ...strays]));
    expect(items.map(({ isUnsure }) => isUnsure)).toEqual([true, undefined, undefined, true, true]);
  });

  test('in a second row headed "May contain" put the dish in doubt', () => {
    expect(dishes(page(chart(['Chowder|X||X', 'May contain||X', 'Toast||||X'])))).toEqual([
      'Chowder: milk fish (check)',
      'Toast: gluten',
    ]);
  });

  test.each([
    ['none can be read', page(chart(NAMES)), NAMES.map((name) => `${name}:`)],
    ['the chart is a scan', page(chart(ROWS), { isScanned: true }), DISHES],
  ])('are all in doubt where %s', (_, one, expected) => {
    const reading = read(one);
    expect(summary(reading)).toEqual(flagged(expected));
    expect(reasons(reading.warnings)).toEqual(['marks_not_read']);
    expect(reading.items.every(({ isUnsure }) => isUnsure)).toBe(true);
  });
});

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

  test('and its drawings are not fetched', () => {
    expect(
      [priced, chart(NAMES, { heading: upright }), chart(NAMES, { headings: [] })].map((spans) =>
        mayHoldChart(page(spans)),
      ),
    ).toEqual([false, true, true]);
  });
});
