import { expect, test } from 'vitest';
import { pricesIn } from '../../src/menu-reader/layout/print/line-prices.ts';
import { readPages, summaryOf, typeset } from '../support/typeset.ts';

const MAINS = `
#Mains#
*Roast Hake*                 24.00
*Lamb Neck*                  26.00
*Onion Tart*                 18.50
*Beef Pie*                   21.00
`;
const reading = (more) => readPages(typeset(MAINS + more));
const last = (more) => reading(more).items.at(-1);

test.each([
  ['Macallan 12\t14', [14]],
  ['Oysters 21/40', [21, 40]],
  ['House Chenin 5.50 7.50 28.00', [5.5, 7.5, 28]],
  ['Brisket\t6\t12\t19.95', [6, 12, 19.95]],
  ['Cava 8 | x | 42', [8, 42]],
  ['Pudding S|4.25 M|6.5 L|11', [4.25, 6.5, 11]],
  ['Margherita 12" $14', [14]],
  ['Burrata Q135.00', [135]],
  ['Bamya 12. 50', [12.5]],
  ['Palao * 17. 5', [17.5]],
  ['Salad 4, 50 *', [4.5]],
  ['Lomo $8.500', [8500]],
  ['Tomato soup £7.95 (V) 320 kcal', [7.95]],
  ['add chicken +3 $12.25', [12.25]],
  ['Sliders 3 for 10', [10]],
  ['Paella de marisco (2,4)', []],
  ['Barolo 2016', []],
  ['Pale Ale 5.2%', []],
  ['Rib-eye 12 oz', []],
  ['Sharing board, serves 2', []],
  ['Lunch 11:30 - 2:30', []],
  ['add bacon 2', []],
  ['1/4lb 1/2lb 1lb', []],
  ['$1 from each burger goes to the food bank', []],
])('the prices of %j are %j', (line, prices) => {
  expect(pricesIn(line).amounts.map(({ price }) => price)).toEqual(prices);
});

test.each([
  ['has none', '*Fish Stew*', 'Fish Stew !price'],
  ['is far above the rest', '*Fish Stew*                  225.00', 'Fish Stew / 225 !price'],
  [
    'is one of two',
    '*Fish Stew*                  22.00\n_or £15.00 at lunch_',
    'Fish Stew / or £15.00 at lunch / 22 !price',
  ],
])('a price that %s is to be checked', (_, line, read) => {
  const all = summaryOf(reading(line));
  expect(all.filter((item) => item.includes('!'))).toEqual([`Mains / ${read}`]);
});

test('a picture’s price is to be checked if it is blurred, or written unlike the others', () => {
  const drawing =
    MAINS.replace('18.50', '18.5') +
    '*Fish Stew*                  2250\n*Duck Leg*                   23.00';
  const blurred = ({ text }) => ({ confidence: text === '26.00' ? 0.8 : 0.97 });
  expect(summaryOf(readPages({ ...typeset(drawing, blurred), isScanned: true }))).toEqual([
    'Mains / Roast Hake / 24',
    'Mains / Lamb Neck / 26 !price',
    'Mains / Onion Tart / 18.5 !price',
    'Mains / Beef Pie / 21',
    'Mains / Fish Stew / 22.5 !price',
    'Mains / Duck Leg / 23',
  ]);
});

test('every price is to be checked on a page where many words are blurred', () => {
  const blurred = ({ text }) => ({ confidence: /Hake|Tart/.test(text) ? 0.6 : 0.97 });
  const { origins } = readPages({ ...typeset(MAINS, blurred), isScanned: true });
  expect(origins.map(({ needsCheck }) => needsCheck.join())).toEqual([
    'name,price',
    'price',
    'name,price',
    'price',
  ]);
});

test.each(['_VG_ *Bean Stew*              16.00', '*VG $16 Bean Stew*'])(
  'the mark that begins %j is no name',
  (line) => {
    expect(last(line)).toMatchObject({
      name: 'Bean Stew',
      price: 16,
      claimedDiets: ['vegetarian', 'vegan'],
    });
  },
);

test('marks are claims, and no part of a name', () => {
  expect(last('*Bean Stew (VG)*              16.00 GF')).toEqual({
    name: 'Bean Stew',
    section: 'Mains',
    price: 16,
    claimedFree: ['gluten'],
    claimedDiets: ['vegetarian', 'vegan'],
  });
});

test('a warning that a line’s end breaks is still a warning', () => {
  expect(
    last('*Bean Stew*                  16.00\n_with kale. May_\n_contain nuts_').allergens,
  ).toEqual({
    tree_nuts: 'may_contain',
  });
});

test('raised numbers are allergens by the menu’s key, and a doubt without one', () => {
  const raised = (span) =>
    span.text === '1,2' ? { size: 6, top: span.top - 1, bottom: span.bottom - 5 } : {};
  const dish = '*Paella*_1,2_                   16.00';
  const keyed = readPages(
    typeset(`${MAINS}${dish}\n\n\n_1 Gluten 2 Crustaceans 3 Eggs 4 Fish_`, raised),
  );
  expect(keyed.items.at(-1)).toMatchObject({
    name: 'Paella',
    price: 16,
    allergens: { gluten: 'contains', crustaceans: 'contains' },
  });

  const bare = readPages(typeset(MAINS + dish, raised));
  expect(bare.items.at(-1)).toMatchObject({ name: 'Paella', price: 16, isUnsure: true });
  expect(bare.origins.at(-1).needsCheck).toEqual(['allergens']);
});

test('a key to icons, and a page with no words, are warned of', () => {
  const page = typeset(
    `${MAINS}\n\n\n_Gluten_   _Huevos_   _Pescado_   _Soja_   _Apio_   _Mostaza_`,
  );
  const { items, warnings } = readPages(page, typeset(''));
  expect(items).toHaveLength(4);
  expect(warnings.map(({ reason }) => reason)).toEqual([
    { code: 'icons_not_read' },
    { code: 'page_not_read', page: 2 },
  ]);
});

const KEY = '\n\n\n_1 Gluten 2 Crustaceans 3 Eggs 4 Fish 7 Milk_';

test.each([
  '_with cream_\n_Allergens: 3, 7_',
  '_with cream_\n_Contiene 3 y 7_',
  '_with cream 3,7_',
  '_with cream_\n_3, 7_',
  '_with cream 3-7_',
])('the numbers in %j are allergens, and no price', (lines) => {
  const { items } = reading(`*Flan*                        5.00\n${lines}${KEY}`);
  expect(items.slice(4)).toMatchObject([
    { name: 'Flan', price: 5, allergens: { eggs: 'contains', milk: 'contains' } },
  ]);
});

test('a warning that ends two pages is no footer', () => {
  const page = (dish) =>
    typeset(`${MAINS}${'\n'.repeat(30)}*${dish}*          9.00\n_Contains: gluten_`);
  const { items } = readPages(page('Bread Pudding'), page('Scones'));
  expect(items.filter(({ allergens }) => allergens?.gluten).map(({ name }) => name)).toEqual([
    'Bread Pudding',
    'Scones',
  ]);
});

test('marks that run together are read by the menu’s key', () => {
  const { items } = reading(
    '*Fries*      6.00 V V\n*Leeks*      8.00 VG\n\n\n_V = Vegetarian  VV = Vegan  G = Gluten free_',
  );
  expect(
    items.slice(4).map(({ claimedDiets, claimedFree }) => [claimedDiets, claimedFree]),
  ).toEqual([
    [['vegetarian', 'vegan'], undefined],
    [['vegetarian'], ['gluten']],
  ]);
});

test('with no price anywhere, every name is to be checked', () => {
  expect(
    summaryOf(
      readPages(typeset('#Supper#\n*Leek Soup*\n_with chives_\n\n*Roast Hake*\n_with mussels_')),
    ),
  ).toEqual(['Supper / Leek Soup / with chives !name', 'Supper / Roast Hake / with mussels !name']);
});

test('a pie is a dish, and no size of the dish above', () => {
  expect(last('*Pie*                        12.00')).toMatchObject({ name: 'Pie', price: 12 });
});

test('a remark that was taken for a name is to be checked', () => {
  expect(summaryOf(reading('*Served with Chips*            19.00')).at(-1)).toMatch(
    /Chips \/ 19 !name/,
  );
});

test('a picture’s price is to be checked if another is left among its words', () => {
  const page = typeset(`${MAINS}*Hash* | 24.50 % order           23.00`, () => ({
    confidence: 0.99,
  }));
  expect(summaryOf(readPages({ ...page, isScanned: true })).at(-1)).toMatch(/23 !price/);
});
