import { describe, expect, test } from 'vitest';
import { chart, page, rowAt, ROWS, words } from './chart-pages.ts';
import { chartOn, dishes, read } from './chart-summary.ts';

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

  test('in capitals are dishes where they are initials, or sections have a type of their own', () => {
    const sections = (...rows: string[]) =>
      read(page(chart(rows))).items.map(({ section = '', name }) => `${section}/${name}`);
    expect(sections('#Dips:', 'Ranch|X|X', 'SALSA', 'Aioli||X')).toEqual([
      'Dips/Ranch',
      'Dips/SALSA',
      'Dips/Aioli',
    ]);
    expect(sections('DIPS', 'Ranch|X|X', 'BBQ', 'Aioli||X')).toEqual([
      'DIPS/Ranch',
      'DIPS/BBQ',
      'DIPS/Aioli',
    ]);
    const [, blt, olives] = read(page(chart(['Flan|X|X', 'BLT', 'Olives', 'Toast||||X']))).items;
    expect(blt).toEqual({ ...olives, name: 'BLT' });
  });
});
