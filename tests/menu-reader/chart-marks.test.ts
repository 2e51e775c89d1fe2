import { describe, expect, test } from 'vitest';
import {
  centred,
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
import { dishes, flagged, read, reasons, summary } from './chart-summary.ts';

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

  test('under a title that says “free from” are in doubt, unless a key explains them', () => {
    const titled = (...lines) =>
      dishes(page([...chart(ROWS), ...lines.map((text, at) => words(text, 20, 10 + at * 400))]));
    expect(titled('Our free-from guide')).toEqual(flagged(DISHES));
    expect(titled('Platos libres de alérgenos')).toEqual(flagged(DISHES));
    expect(titled('Our free-from guide', 'X = contains')).toEqual(DISHES);
    expect(titled('Our kitchen is not free from allergens')).toEqual(DISHES);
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
