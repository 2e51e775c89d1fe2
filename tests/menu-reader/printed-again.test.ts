import { describe, expect, test } from 'vitest';
import { withMirroredPrices } from '../../src/domain/menu/mirrored-prices.ts';
import { contentOfPasted } from '../../src/menu-reader/open-content.ts';
import { planReading } from '../../src/menu-reader/plan/plan-reading.ts';
import { readContent } from '../../src/menu-reader/read-content.ts';
import { corrected } from '../../src/menu-reader/review/corrections.ts';
import { earlierAfter, withEarlier } from '../../src/menu-reader/review/earlier-corrections.ts';
import { isItem } from '../../src/menu-reader/review/row.ts';
import { reviewOf } from '../../src/menu-reader/review/rows-of.ts';
import { dish } from '../support/company.ts';

const sizes = (prices) => Object.entries(prices).map(([label, price]) => ({ label, price }));

describe('a printed menu over its earlier import', () => {
  const talkative = {
    name: 'Salad',
    section: 'Small',
    description: 'Leaves',
    sizes: sizes({ Half: 4, Whole: 8 }),
    additions: sizes({ Egg: 1 }),
    allergens: { milk: 'contains' },
  };

  function planOf(saved, row, rest = { isPrinted: true }) {
    const items = [{ name: 'Soup', ...row }, talkative];
    const reading = { items, components: [], allergensWithColumn: [], foods: [], ...rest };
    const menu = [withMirroredPrices(dish({ name: 'Soup', ...saved }))];
    return planReading(reading, menu, { isAllergenSheet: false }).plan;
  }
  const inTwo = { sizes: sizes({ Cup: 7, Bowl: 11 }) };

  test.each([
    ['a description and a free', { description: 'Leek', allergens: { peanuts: 'free' } }, {}],
    ['a warning', { allergens: { milk: 'contains' } }, {}],
    ['a price that is not printed', { price: 7 }, {}],
    ['sizes, by the first price', inTwo, { price: 7 }],
    ['sizes, by another price', inTwo, { price: 11 }],
    ['a glass beside the bottle', { kind: 'wine', glassPrice: 7, bottlePrice: 30 }, { price: 30 }],
    ['the names of sizes', inTwo, { sizes: sizes({ Small: 7, Large: 11 }) }],
    ['additions', { additions: sizes({ Bread: 2 }) }, {}],
    [
      'one more addition',
      { additions: sizes({ Egg: 1, Ham: 2 }) },
      { additions: sizes({ egg: 1 }) },
    ],
    ['a section and a kind', { section: 'Lunch' }, { section: 'Small', kind: 'drink' }],
    ['a name taken out of capitals', {}, { name: 'SOUP' }],
  ])('leaves alone %s', (_, saved, row) => {
    expect(planOf(saved, row)).toMatchObject({ changed: [], unchanged: 1, unmarked: [] });
  });

  test.each([
    [
      { description: 'Leek', allergens: { peanuts: 'free' } },
      { description: 'Satay' },
      { allergens: {} },
    ],
    [{ price: 7 }, { price: 8 }],
    [{ price: 7 }, inTwo],
    [{ kind: 'wine', price: 7 }, { glassPrice: 7, bottlePrice: 30 }, { price: null }],
    [{ sizes: sizes({ Cup: 5, Bowl: 7, Pot: 11 }) }, inTwo],
    [{ additions: sizes({ Egg: 1 }) }, { additions: sizes({ Egg: 2 }) }],
    [{ section: '' }, { section: 'Small' }],
    [{ allergens: { milk: 'free' } }, { allergens: { milk: 'contains' } }],
  ])('brings to %j what is new in %j', (saved, row, also?) => {
    const [{ item }] = planOf(saved, row).changed;
    for (const [key, value] of Object.entries({ ...row, ...also }))
      expect(item[key]).toEqual(value);
  });

  test('moves an item that was moved in the review', () => {
    const asRead = [{ name: 'Soup', section: 'Large' }, talkative];
    const plan = planOf({ section: 'Lunch' }, { section: 'Small' }, { isPrinted: true, asRead });
    expect(plan.changed).toMatchObject([{ item: { section: 'Small' } }]);
  });

  test('a spreadsheet’s blank cell still clears', () => {
    const plan = planOf({ description: 'Leek' }, {}, { isPrinted: false });
    expect(plan.changed).toMatchObject([{ item: { description: '' } }]);
  });
});

describe('what was unticked or renamed', () => {
  const MENU = 'TACOS\nChicken 7\nS0up 5\nFollow us 24\nCola / Tonic 3\nBOWLS\nChicken 9';
  function rowsOf(text) {
    const { reading, original } = readContent(contentOfPasted(text), []);
    return reviewOf(reading, original).rows;
  }
  function imported(text, earlier, correct) {
    const asRead = rowsOf(text);
    const corrections = correct(asRead.filter(isItem).map(({ key }) => key));
    const rows = corrected(withEarlier(asRead, earlier), corrections);
    return earlierAfter(earlier, asRead, rows, corrections);
  }
  const shown = (text, earlier) =>
    withEarlier(rowsOf(text), earlier)
      .filter(isItem)
      .map(({ item, isUnticked }) => (isUnticked ? `(${item.name})` : item.name))
      .join(', ');
  const first = () =>
    imported(MENU, [], ([, soup, junk, drinks, bowl]) => [
      { does: 'edit', key: soup, details: { name: 'Soup' }, marks: {} },
      { does: 'tick', key: junk, isTicked: false },
      { does: 'split', key: drinks, at: 2, word: 'Tonic' },
      { does: 'tick', key: bowl, isTicked: false },
    ]);

  test('is so again wherever it is printed, through other imports, but for half of a split', () => {
    const earlier = imported(
      'Tea 2\nCake 4',
      imported(MENU, first(), () => []),
      () => [],
    );
    expect(shown(`Bread 2\n${MENU}`, earlier)).toBe(
      'Bread, Chicken, Soup, (Follow us), Cola / Tonic, (Chicken)',
    );
  });

  test('is forgotten once it is put back', () => {
    const earlier = imported(MENU, first(), ([, , junk]) => [
      { does: 'tick', key: junk, isTicked: true },
    ]);
    expect(shown(MENU, earlier)).toContain('Soup, Follow us');
  });

  test('in a menu leaves no row out of a chart', () => {
    expect(shown('Dish,Milk,Eggs\nFollow us,x,\nPie,,x', first())).toBe('Follow us, Pie');
  });
});
