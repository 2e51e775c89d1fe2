// Whose price a number is, where its place alone does not say.
import { expect, test } from 'vitest';
import { pricesIn } from '../../src/menu-reader/layout/print/line-prices.ts';
import { readPages, summaryOf, typeset } from '../support/typeset.ts';

const read = (drawing, more?) => summaryOf(readPages(typeset(drawing, more)));
const DISHES = ['Leek Soup', 'Crab Toast', 'Roast Hake', 'Lamb Neck', 'Beef Pie', 'Onion Tart'];
const MAINS = `
#Mains#
*Roast Hake*                        24
_mussels, cider, samphire_

*Lamb Neck*                         26
_white beans, green sauce_

*Beef Pie*                          21
_ale, carrots, mash_
`;
const ledBy = (numbers) =>
  `#Supper#\n${DISHES.map((dish, at) => `${String(numbers[at]).padEnd(4)}*${dish}*\n    _with chives and cream_\n`).join('\n')}`;

test('bare numbers before the names are prices if they repeat and there are no others', () => {
  const prices = [7, 12, 24, 24, 12, 18];
  const { items } = readPages(typeset(ledBy(prices)));
  expect(items.map(({ name, price }) => [name, price])).toEqual(
    DISHES.map((dish, at) => [dish, prices[at]]),
  );
});

test.each([
  ['count up', [1, 2, 3, 4, 5, 6]],
  ['start again', [1, 2, 3, 1, 2, 3]],
  ['are bins', [104, 12, 230, 17, 88, 301]],
])('numbers that %s are no prices', (_, numbers) => {
  const { items } = readPages(typeset(ledBy(numbers)));
  expect(items.map(({ name, price }) => [name, price])).toEqual(
    DISHES.map((dish) => [dish, undefined]),
  );
});

test('the next column’s numbers are not this column’s prices', () => {
  const rows = DISHES.map((dish, at) => {
    const left = `${at + 1}   *${dish}*`.padEnd(24) + `£2${at}.50`;
    return `${left}   ${String(at + 7).padEnd(4)}${`*Cold ${dish}*`.padEnd(24)}£1${at}.50`;
  });
  expect(read(rows.join('\n\n'))).toEqual([
    ...DISHES.map((dish, at) => `${dish} / 2${at}.5`),
    ...DISHES.map((dish, at) => `Cold ${dish} / 1${at}.5`),
  ]);
});

test.each(['Big Breakfast 3+3', 'Wine List ‘25', 'Add extra topping\t£0.60'])(
  '%j has no price of its own',
  (line) => expect(pricesIn(line).amounts).toEqual([]),
);

test('leaders in another font, hard against a name, do not cut it short', () => {
  const page = typeset(MAINS);
  const spans = page.spans.flatMap((span) => {
    if (span.font !== 'strong') return /^\d+$/.test(span.text) ? [] : span;
    const leaders = { text: `${'.'.repeat(30)}24`, font: 'plain', left: span.right, right: 230 };
    return [span, { ...span, ...leaders }];
  });
  const { items } = readPages({ ...page, spans });
  expect(items.map(({ name }) => name)).toEqual(['Roast Hake', 'Lamb Neck', 'Beef Pie']);
});

test('a change of font after “or” does not end a name', () => {
  expect(read(`${MAINS}\n*Fish or* Crab Roll                  14`).at(-1)).toBe(
    'Mains / Fish or Crab Roll / 14',
  );
});

test('a bottle’s price beside the description goes with the glass’s beside the name', () => {
  expect(
    read(`
#White Wine#
*CASA ALTA*                     Glass: £9.00
Pinot Grigio 12%              Bottle: £28.00

*LES COLLINES*                 Glass: £10.00
Chenin Blanc 13%              Bottle: £31.00`),
  ).toEqual([
    'White Wine / CASA ALTA / Pinot Grigio 12% / Glass 9, Bottle 28',
    'White Wine / LES COLLINES / Chenin Blanc 13% / Glass 10, Bottle 31',
  ]);
});

test('a size after one name is not that of the items below it', () => {
  expect(
    read(
      `${MAINS}\n*Harbour Stout*                440ml\n_dark, dry, 5_\n\n*Onion Tart*                        18`,
    ).at(-1),
  ).toBe('Mains / Onion Tart / 18');
});

test('a wine’s second line is its origin if it ends in a country', () => {
  const { items } = readPages(
    typeset(`
#Red Wine#

*Old Vine Malbec*                  £24.00
*Uco Valley, Argentina*
_Plum and violet, with a long finish_

*Reserva Merlot*                   £22.00
*Maule, Chile*
_Soft and round, with red fruit_`),
  );
  expect(items.map(({ name }) => name)).toEqual(['Old Vine Malbec', 'Reserva Merlot']);
});

test('a line with a price, in the names’ own type, may head several dishes', () => {
  const { items } = readPages(
    typeset(`${MAINS}
*Wraps $12*
*Falafel* _lettuce, tomato, tahini_
*Chicken* _lettuce, onion, mayonnaise_
*Tuna* _cucumber, carrot, capers_
*Halloumi* _peppers, mint, honey_`),
  );
  expect(items.slice(3).map(({ section, name, price }) => `${section} ${name} ${price}`)).toEqual([
    'Wraps Falafel 12',
    'Wraps Chicken 12',
    'Wraps Tuna 12',
    'Wraps Halloumi 12',
  ]);
});

test('a price that a dish takes from a heading lower on the page is to be checked', () => {
  expect(
    read(`
#Mains#                              *Gimlet*
*Roast Hake*         24              _gin, lime, sugar_
_mussels, cider_

*Lamb Neck*          26              #Desserts#
_white beans_                        *Lemon Tart*          8
                                     _with cream_
#Cocktails $12#
*Paloma*                             *Rice Pudding*        7
_tequila, grapefruit_                _with jam_`).slice(2, 4),
  ).toEqual([
    'Cocktails / Paloma / tequila, grapefruit / 12',
    'Cocktails / Gimlet / gin, lime, sugar / 12 !price',
  ]);
});

test('a number that ends a line in mid-sentence is never given as a sure price', () => {
  const flan = read(`
#Desserts#
*Sorbet* lemon, mint, basil 9
*Flan* burnt sugar, licor 43
*espresso* served at the table 14
*Churros* cinnamon, chocolate 11`).find((item) => item.includes('Flan'));
  expect(flan).toMatch(/!price|\/ 14$/);
});

test('a dish’s list of allergens stays with it, though it is set like the dish', () => {
  const { items } = readPages(
    typeset(`
#Wraps#
Falafel: lettuce, tomato, pickles       9.50
Allergens: sesame, wheat, soy

Chicken: lettuce, onion, peppers       10.50
Allergens: eggs, wheat, mustard`),
  );
  expect(items.map(({ allergens }) => Object.keys(allergens))).toEqual([
    expect.arrayContaining(['sesame', 'soy']),
    expect.arrayContaining(['eggs', 'mustard']),
  ]);
});

test('two lines alike under a name are both its variants or both items', () => {
  const { items } = readPages(
    typeset(`${MAINS}
*Quesadillas*
_Wild Mushrooms and Cheese_          6.50
_Shredded Beef with Chipotle_        7.50
_Squash Blossom and Cheese_          6.75`),
  );
  expect(items.slice(3).map(({ name, price }) => `${name} ${price}`)).toEqual([
    'Wild Mushrooms and Cheese 6.5',
    'Shredded Beef with Chipotle 7.5',
    'Squash Blossom and Cheese 6.75',
  ]);
});

test.each([
  ['pear, maple syrup + bacon 5.5 24.0', [24]],
  ['Ham + cheese 12', [12]],
  ['Ham + cheese\t8\t12', [8, 12]],
])('after a plus, the prices of %j are %j', (line, prices) => {
  expect(pricesIn(line).amounts.map(({ price }) => price)).toEqual(prices);
});

test('a dish that costs more than its heading says is to be checked', () => {
  expect(
    read(`${MAINS}

#Snacks $10#
*Wings*
_buffalo, celery_

*Steak Tips +6*
_peppers, thyme_

*Garlic Shrimp*
_lemon, butter_`)
      .slice(3)
      .map((item) => item.endsWith('!price')),
  ).toEqual([false, true, false]);
});

test('capitals that end in “&” are not the whole name', () => {
  expect(read(`${MAINS}\n*BURGER & thin fries*               15`).at(-1)).toBe(
    'Mains / BURGER & thin fries / 15',
  );
});
