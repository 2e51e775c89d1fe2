import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nameKey } from '../../domain/menu/fold.ts';
import { contentOfPasted } from '../open-content.ts';
import { readContent } from '../read-content.ts';
import { arranged } from './arrange.ts';
import { correctedColumns, shapeOf, withColumn } from './columns.ts';
import { asSeen, corrected } from './corrections.ts';
import { edited } from './edit.ts';
import { itemFromCells } from './item-from-words.ts';
import { merge } from './merge.ts';
import { isItem, isToCheck, withoutBlanks } from './row.ts';
import { reviewOf } from './rows-of.ts';
import { split, wordsOfItem } from './split.ts';
import { changesIn, checkTyped } from './typed-item.ts';

function review(text, columns?) {
  const { reading, original, table } = readContent(contentOfPasted(text), [], columns);
  const { rows, warnings } = reviewOf(reading, original);
  const keyOf = (words) => rows.find((row) => (row.item?.name ?? row.text) === words).key;
  return { rows, warnings, table, keyOf };
}

const itemsIn = (rows) => rows.filter(isItem).map(({ item }) => item);
const sections = (rows) => itemsIn(rows).map(({ name, section = '' }) => `${section}/${name}`);

const phrase = fc
  .array(fc.constantFrom('Soup', 'leek', 'Tart', 'crème', 'of', 'ale', '7', '9.50', '/', '-'), {
    maxLength: 4,
  })
  .map((words) => words.join(' '));
const amount = fc.integer({ min: 1, max: 60 });
const warnings = (keys) =>
  fc.dictionary(fc.constantFrom(...keys), fc.constantFrom('contains', 'may_contain', 'removable'), {
    minKeys: 1,
    noNullPrototype: true,
  });
const anItem = fc
  .record(
    {
      name: phrase.map((words) => `Dish ${words}`.trim()),
      description: phrase,
      ingredients: phrase,
      producer: phrase,
      allergens: warnings(['milk', 'sesame', 'gluten']),
      diets: warnings(['vegan', 'pork']),
      claimedFree: fc.constant(['fish']),
      doubted: fc.constant(['tree_nuts']),
      isUnsure: fc.constant(true),
      additions: fc.tuple(fc.record({ label: fc.constant('Egg'), price: amount })),
      prices: fc.oneof(
        fc.record({ price: amount }),
        fc.record({ glassPrice: amount, bottlePrice: amount }),
        fc.record({ sizes: fc.tuple(fc.record({ label: fc.constant('Cup'), price: amount })) }),
      ),
    },
    { requiredKeys: ['name'], noNullPrototype: true },
  )
  .map(({ prices, ...item }) => withoutBlanks({ ...item, ...prices }));

const amountsOf = ({ price, glassPrice, bottlePrice, sizes = [], additions = [] }) =>
  [price, glassPrice, bottlePrice, ...[...sizes, ...additions].map((one) => one.price)].filter(
    Boolean,
  );

/** An amount counts whether it stands among the words or has become a price. */
function allSaidBy(...items) {
  const words = items.flatMap(({ name, description = '', ingredients = '', producer = '' }) =>
    [name, description, ingredients, producer].join(' ').split(/[ ;]/),
  );
  const said = words.map((word) => Number(word) || nameKey(word));
  return new Set([...said, ...items.flatMap(amountsOf)].filter(Boolean));
}

const SEVERITY = ['removable', 'may_contain', 'contains'];

function expectWarningsKept(before, after) {
  for (const marks of ['allergens', 'diets']) {
    for (const [one, status] of Object.entries(before[marks] ?? {}))
      expect(SEVERITY.indexOf(after[marks][one])).toBeGreaterThanOrEqual(SEVERITY.indexOf(status));
  }
  expect(after.doubted ?? []).toEqual(expect.arrayContaining(before.doubted ?? []));
  if (before.isUnsure) expect(after.isUnsure).toBe(true);
}

describe('merging', () => {
  test('loses no word, price or warning, and keeps only the claims of both', async () => {
    await fc.assert(
      fc.property(anItem, anItem, (upper, lower) => {
        const one = merge(upper, lower);
        expect([...allSaidBy(upper, lower).difference(allSaidBy(one))]).toEqual([]);
        expectWarningsKept(upper, one);
        expectWarningsKept(lower, one);
        expect(Boolean(one.claimedFree)).toBe(Boolean(upper.claimedFree && lower.claimedFree));
      }),
    );
  });

  test.each([
    [{ name: 'Slow roast' }, { name: 'pork', price: 18 }, { name: 'Slow roast pork', price: 18 }],
    [
      { name: 'Pie', price: 9 },
      { name: 'with mash' },
      { name: 'Pie', price: 9, description: 'with mash' },
    ],
  ])('%o and %o', (upper, lower, one) => expect(merge(upper, lower)).toEqual(one));
});

describe('splitting', () => {
  test('loses no word or price, and both halves keep every warning and no claim', async () => {
    await fc.assert(
      fc.property(anItem, fc.nat(), (whole, at) => {
        const halves = split(whole, at % wordsOfItem(whole).length);
        fc.pre(halves !== undefined);
        expect([...allSaidBy(whole).difference(allSaidBy(...halves))]).toEqual([]);
        for (const half of halves) {
          expect(half.name).not.toBe('');
          expect(half.claimedFree).toBeUndefined();
          expectWarningsKept(whole, half);
        }
      }),
    );
  });

  test.each([
    [
      { name: 'Soup 7 Salad', price: 9 },
      2,
      [
        { name: 'Soup', price: 7 },
        { name: 'Salad', price: 9 },
      ],
    ],
    [
      { name: 'Cola / Tonic', price: 3 },
      2,
      [
        { name: 'Cola', price: 3 },
        { name: 'Tonic', price: 3 },
      ],
    ],
    [
      { name: 'Pie', price: 9, description: 'with mash Stew 12 with rice' },
      3,
      [
        { name: 'Pie', price: 9, description: 'with mash' },
        { name: 'Stew', price: 12, description: 'with rice' },
      ],
    ],
  ])('%o at word %i', (whole, at, halves) => expect(split(whole, at)).toEqual(halves));
});

describe('editing', () => {
  const wine = { name: 'Fino', section: 'Wines', glassPrice: 7, bottlePrice: 30 };
  const typed = (form) => changesIn({ form, marks: {} }, wine);

  test('no mark frees anything or clears a doubt', async () => {
    const marks = fc.dictionary(
      fc.constantFrom('milk', 'fish', 'tree_nuts'),
      fc.constantFrom('contains', 'may_contain', 'unmarked'),
    );
    await fc.assert(
      fc.property(anItem, marks, (before, chosen) => {
        const after = edited(before, { details: {}, marks: chosen });
        for (const [allergen, mark] of Object.entries(chosen)) {
          expect(after.allergens?.[allergen] ?? 'unmarked').toBe(mark);
          expect(after.claimedFree ?? []).not.toContain(allergen);
        }
        expect([after.isUnsure, after.doubted]).toEqual([before.isUnsure, before.doubted]);
      }),
    );
  });

  test('an edit holds only what changed, and prices change together', () => {
    const after = (form) => edited(wine, checkTyped(typed(form), wine).value);
    expect(typed({ name: 'Fino', section: 'Sherry' }).form).toEqual({ section: 'Sherry' });
    expect(after({ sizes: 'Glass\t8\nBottle\t30' })).toEqual({ ...wine, glassPrice: 8 });
    expect(after({ sizes: '', price: '8,50', section: '' })).toEqual({ name: 'Fino', price: 8.5 });
  });

  test('what could not be saved is refused by its field', () => {
    expect(checkTyped(typed({ name: ' ', sizes: 'Glass\tcheap' }), wine).faults).toEqual({
      name: { code: 'no_name' },
      sizes: { code: 'not_sizes' },
    });
  });
});

describe('headings', () => {
  const { rows, keyOf } = review('STARTERS\nSoup 7\nGrill 1\nSteak 24\nChop 19\nDESSERTS\nTart 8');

  test('an item becomes the section of those below it, up to the next heading, and comes back', () => {
    const heading = { does: 'heading', key: keyOf('Grill'), text: 'Grill' };
    expect(sections(corrected(rows, [heading]))).toEqual([
      'STARTERS/Soup',
      'Grill/Steak',
      'Grill/Chop',
      'DESSERTS/Tart',
    ]);
    const back = { does: 'item', key: heading.key, item: { name: 'Grill' } };
    expect(itemsIn(corrected(rows, [heading, back]))).toEqual(itemsIn(rows));
  });

  test('a heading becomes an item to check, and what was under it joins the section above', () => {
    const after = corrected(rows, [
      { does: 'item', key: keyOf('DESSERTS'), item: { name: 'Ices' } },
    ]);
    expect(sections(after).slice(-2)).toEqual(['STARTERS/Ices', 'STARTERS/Tart']);
    expect(sections(after.filter(isToCheck))).toEqual(['STARTERS/Ices']);
  });

  test('a heading that is repeated over its own items is listed once, and renames them all', () => {
    const { rows, keyOf } = review(
      'SIDES\nSlaw 3\nSIDES\nFries 4\nDESSERTS\nTart 8\nSIDES\nCream 1',
    );
    const after = corrected(rows, [{ does: 'heading', key: keyOf('SIDES'), text: 'Extras' }]);
    expect(
      arranged(after)
        .map(({ row }) => row.text ?? row.item.section)
        .join(' '),
    ).toBe('Extras Extras Extras DESSERTS DESSERTS SIDES SIDES');
  });

  test('a skipped row becomes an item by its columns, in doubt if it had marks', () => {
    const { table } = review('Dish,Price,Milk\nSoup,7,x\nTart,8,');
    expect(itemFromCells(['Pie', '9', 'x'], table.layout.columns)).toEqual({
      name: 'Pie',
      price: 9,
      isUnsure: true,
      unsureOf: 'x',
    });
    expect(itemFromCells(['Rioja 2019 - plum and oak .... £32'])).toEqual({
      name: 'Rioja 2019',
      description: 'plum and oak',
      price: 32,
    });
  });
});

describe('a review', () => {
  const TABLE =
    'Dish,Price,Blurb9,Section\nSoup,7,Hot,Small\nPie,cheap,Deep,Large\nTart,8,Thin,Small';

  test('lists the doubtful first, with their reasons, and keeps them there once checked', () => {
    const { rows, warnings, keyOf } = review(TABLE);
    const order = (all) => arranged(all).map(({ row }) => row.item.name);
    const pie = rows.find(({ key }) => key === keyOf('Pie'));
    const after = corrected(rows, [{ does: 'accept', key: pie.key, seen: asSeen(pie) }]);
    expect([pie.warnings.map(({ text }) => text), warnings]).toEqual([['cheap'], []]);
    expect([order(rows), order(after)]).toEqual(Array(2).fill(['Pie', 'Soup', 'Tart']));
    expect(after.filter(isToCheck)).toEqual([]);
  });

  test('keeps its corrections under other columns, but for a check of what has since changed', () => {
    const { rows, table, keyOf } = review(TABLE);
    const pie = rows.find(({ key }) => key === keyOf('Pie'));
    const chosen = withColumn({}, 2, { holds: 'field', field: 'description' });
    const other = review(TABLE, correctedColumns(table.layout.columns, chosen));
    const after = corrected(other.rows, [
      { does: 'edit', key: keyOf('Soup'), details: { price: 6 }, marks: {} },
      { does: 'tick', key: keyOf('Tart'), isTicked: false },
      { does: 'accept', key: pie.key, seen: asSeen(pie) },
    ]);
    expect(after).toMatchObject([
      { item: { name: 'Soup', price: 6, description: 'Hot' } },
      { needsCheck: ['price'] },
      { isUnticked: true },
    ]);
  });

  test('tells the lines of one sheet from those of the next', () => {
    const sheet = (name, ...rows) => ({
      name,
      strays: [],
      rows: [['Dish', 'Price'], ...rows].map((cells, index) => ({ line: index + 1, cells })),
    });
    const sheets = [
      sheet('Lunch', ['Soup', '7'], ['Pie', '9']),
      sheet('Dinner', ['Stew', 'dear'], ['Total', '9']),
    ];
    const { reading, original } = readContent({ holds: 'sheets', sheets }, []);
    const { rows } = reviewOf(reading, original);
    expect(rows.map(({ at }) => original[at[0]].cells[0])).toEqual([
      'Soup',
      'Pie',
      'Stew',
      'Total',
    ]);
    expect(rows.map((row) => row.warnings?.length)).toEqual([0, 0, 1, undefined]);
  });

  test('a field is held by the column last chosen for it, and a shape by its headings', () => {
    const price = { holds: 'field', field: 'price' };
    const { table } = review(TABLE);
    const columns = correctedColumns(table.layout.columns, withColumn({ 2: price }, 3, price));
    expect(columns.slice(1)).toEqual([{ holds: 'nothing' }, { holds: 'nothing' }, price]);
    expect(shapeOf(review('DISH;price;Blurb9;Section\nBun;2;Soft;Small').table)).toBe(
      shapeOf(table),
    );
  });

  test('any corrections, of rows there or gone, leave the reading whole and each row its own key', async () => {
    const { rows } = review(
      'SMALL\nSoup 7 Salad 9\nwith bread\nPie of ale 12\n\nThank you\nLARGE\nStew 14',
    );
    const untouched = structuredClone(rows);
    const key = fc.constantFrom(
      ...rows.flatMap((row) => [row.key, `0/${row.key}`, `1/${row.key}`]),
    );
    const does = (name, rest) => fc.record({ does: fc.constant(name), key, ...rest });
    const correction = fc.oneof(
      does('merge', { other: key }),
      does('split', { at: fc.nat(3), word: fc.constantFrom('Salad', 'of', 'ale') }),
      does('heading', { text: fc.constant('More') }),
      does('item', { item: anItem }),
      does('tick', { isTicked: fc.boolean() }),
    );
    await fc.assert(
      fc.property(fc.array(correction), (corrections) => {
        const after = corrected(rows, corrections);
        const lines = (all) => new Set(all.flatMap(({ at }) => at));
        expect(new Set(after.map((row) => row.key)).size).toBe(after.length);
        expect(lines(after)).toEqual(lines(rows));
        expect(arranged(after)).toHaveLength(after.filter(({ is }) => is !== 'skipped').length);
        expect(rows).toEqual(untouched);
      }),
    );
  });
});
