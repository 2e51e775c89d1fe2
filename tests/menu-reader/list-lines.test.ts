import { expect, test } from 'vitest';
import { sizesText } from '../../src/domain/menu/sizes.ts';
import { guessKind } from '../../src/menu-reader/fields/guess-kind.ts';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';
import { reportedItem } from '../../src/menu-reader/report.ts';

const read = (text) => openPastedText(text).read();
const withSizes = (text) =>
  read(text).items.map((item) => `${item.name} | ${sizesText(reportedItem(item).sizes)}`);

test.each([
  'Tomato soup £7.95 (V)',
  'Tomato soup £7.95(v)',
  'Tomato soup 7.95 V',
  'Tomato soup ... 7,95 € [V]',
  'Tomato soup £7.95 (V) (H) 🌶',
  'Tomato soup £7.95 (V, spicy)',
  'Tomato soup £7.95 (V) 320 kcal',
  'Tomato soup £7.95 (vegetarian)',
  'Tomato soup\n£7.95 (V)',
  'Tomato soup £7.95 - basil, cream (V)',
  'Name\tPrice\nTomato soup\t£7.95 (V)',
])('%j has a price and a claim', (text) => {
  expect(read(text).items).toMatchObject([
    { name: 'Tomato soup', price: 7.95, claimedDiets: ['vegetarian'] },
  ]);
});

test.each([
  'House Chenin 5.50 7.50 28.00',
  'House Chenin £5.50  £7.50  £28',
  'House Chenin 5,50 € 7,50 € 28 €',
  'House Chenin ..... 5.5 7.5 28',
  'House Chenin 5.50, 7.50, 28.00',
  'House Chenin 5.50 - 7.50 - 28.00',
  'House Chenin 2022 5.50 7.50 28.00 (VG)',
  'House Chenin\n5.50 7.50 28.00',
  'House Chenin\t5.50\t7.50\t28.00',
  'Name;Price\nHouse Chenin;5.50 7.50 28.00',
])('%j is three sizes, whose names are a guess', (text) => {
  expect(withSizes(text)).toEqual([
    'House Chenin | Small glass: 5.50; Large glass: 7.50; Bottle: 28',
  ]);
  expect(read(text).origins[0].needsCheck).toEqual(['price']);
});

test.each([
  ['125ml 175ml Bottle\nChenin 5 7 28', 'Chenin | 125ml: 5; 175ml: 7; Bottle: 28', []],
  ['Chenin 7.50 28.00', 'Chenin | Glass: 7.50; Bottle: 28', []],
  ['Wings 7.50 or 12.50', 'Wings | Small: 7.50; Large: 12.50', []],
  ['Pizza $12-$18', 'Pizza | Small: 12; Large: 18', []],
  ['Lamb or Beef 9/8', 'Lamb or Beef | Small: 8; Large: 9', ['price']],
  ['Chianti 9 36', 'Chianti | Glass: 9; Bottle: 36', []],
  ['Malbec Lot 12 48', 'Malbec Lot 12 | ', []],
  ['Glen Moor 12 18', 'Glen Moor 12 | ', ['price']],
])('%j is %j', (text, item, needsCheck) => {
  expect(withSizes(text)).toEqual([item]);
  expect(read(text).origins[0].needsCheck).toEqual(needsCheck);
});

test.each([
  ['Chowder\nCup 7 / Bowl 11', [1, 2]],
  ['Chowder\nclams, cream\nCup $7 | Bowl $11', [1, 2, 3]],
  ['Chowder\nCup 7\nBowl 11', [1, 2, 3]],
  ['Chowder\n- Cup: $7\n- Bowl: $11', [1, 2, 3]],
  ['Chowder 7\nCup 7 / Bowl 11', [1, 2]],
  ['Chowder:\nCup 7, Bowl 11', [1, 2]],
  ['Chowder\n\nCup 7 / Bowl 11', [1, 3]],
  ['Chowder\nclams\n\n* Cup *7*\n* Bowl *11*', [1, 2, 4, 5]],
])('%j is one dish in two sizes', (text, lines) => {
  const menu = `${text}\nStew 12`;
  expect(withSizes(menu)).toEqual(['Chowder | Cup: 7; Bowl: 11', 'Stew | ']);
  expect(read(menu).origins[0]).toEqual({ lines, needsCheck: [] });
});

test.each([
  'Caesar 12\nadd chicken 6',
  'Caesar 12\nromaine, parmesan\nAdd chicken +$6',
  'Caesar 12\n(add chicken 6)',
  'Caesar 12\nAdd: chicken 6',
  'Caesar 12\nadd chicken for $6.',
  'Caesar 12\nchicken +6',
  'Caesar 12\nwith chicken 6',
  'Caesar 12\n\nadd chicken 6\n',
  'Caesar 12\nromaine, parmesan. Add chicken 6',
  'Caesar 12 (add chicken 6)',
  'Caesar\n12\nadd chicken 6',
])('%j is a dish and its addition', (text) => {
  expect(read(`${text}\nStew 9`).items).toMatchObject([
    { name: 'Caesar', price: 12, additions: [{ label: 'chicken', price: 6 }] },
    { name: 'Stew', price: 9 },
  ]);
});

test('what only sounds like a size or an addition is an item', () => {
  const names = ['Cake', 'Pie', 'Extra Dry Martini', 'Mac + cheese', 'Sub of the Day'];
  const { items } = read(names.map((name, index) => `${name} ${index ? 5 : 20}`).join('\n'));
  expect(items.map(({ name }) => name)).toEqual(names);
});

test.each([
  ['Oysters 21/40', 'dish', 'Small: 21; Large: 40'],
  ['Oysters 3.50/36', 'dish', 'Small: 3.50; Large: 36'],
  ['Name,Price\nBiryani,110/229', 'dish', 'Small: 110; Large: 229'],
  ['Wings 6/10/22', 'dish', 'Small: 6; Medium: 10; Large: 22'],
  ['Oyster Bay 9/36', 'wine', 'Glass: 9; Bottle: 36'],
  ['Sancerre 14/30', 'wine', 'Glass: 14; Bottle: 30'],
  ['Name,Glass,Bottle\nOld Mill,10,22', 'wine', 'Glass: 10; Bottle: 22'],
])('%j is a %s', (text, kind, sizes) => {
  const [item] = read(text).items;
  const reported = reportedItem(item);
  expect([guessKind(item), sizesText(reported.sizes)]).toEqual([kind, sizes]);
  expect(reported.bottlePrice !== undefined).toBe(kind === 'wine');
});

test.each([
  'Stew 12\nSalad:\nAll served with bread\nCaesar 9',
  'Stew 12\nSalad: all served with bread\nCaesar 9',
  'Stew 12\n\nSalad: dressings are made daily\nCaesar 9',
  'Stew 12\n\nSalad: add chicken 6\nCaesar 9',
  'Stew\n12\nSalad:\nServed with bread\nCaesar\n9',
  'Stew\nSalad:\nAll served with bread\nCaesar',
  'Stew\nSalad: (choice of dressing)\nCaesar',
  'Dish,Milk,Gluten\nStew,x,\nSalad:,dressing on the side,\nCaesar,x,x',
  'Dish,Price,Description\nStew,12,\nSalad:,,Add chicken to any salad\nCaesar,9,',
  'Dish,Milk\nStew,x\nSalad: dressings are made daily,\nCaesar,x',
  'Dish,Price\nStew,12\nSalad: all served with bread,\nCaesar,9',
])('in %j, Salad is a heading', (text) => {
  expect(
    read(text).items.map(({ name, section, description }) => [name, section, description]),
  ).toEqual([
    ['Stew', undefined, undefined],
    ['Caesar', 'Salad', undefined],
  ]);
});

test('an item of a priced menu that has no price is flagged', () => {
  for (const menu of ['Soup 6\nLobster MP\nStew 9', 'Name,Price\nSoup,6\nLobster,\nStew,9'])
    expect(read(menu).origins.map(({ needsCheck }) => needsCheck)).toEqual([[], ['price'], []]);
});

test('an item’s origin has each row that was joined to it, and their flags', () => {
  const { origins } = read('Name,Size,Price,Extras\nSoup,Cup,7,\nPie,,5,\nSoup,Bowl,11,bread');
  expect(origins).toEqual([
    { lines: [2, 4], needsCheck: ['price'] },
    { lines: [3], needsCheck: [] },
  ]);
});

test.each(['Chowder,\nCup,7\nBowl,11\nadd bread,2', 'Chowder,\nCup 7 / Bowl 11,\nadd bread 2,'])(
  'the rows %j of a table are one dish',
  (rows) => {
    const { items, origins } = read(`Name,Price\n${rows}\nPie,9`);
    expect(
      items.map(({ name, sizes = [], additions = [] }) => [
        name,
        sizesText(sizes),
        sizesText(additions),
      ]),
    ).toEqual([
      ['Chowder', 'Cup: 7; Bowl: 11', 'bread: 2'],
      ['Pie', '', ''],
    ]);
    expect(origins[0].lines).toHaveLength(rows.split('\n').length);
  },
);

test('under a Markdown item, a cheap line is an addition, and a heading keeps its hours', () => {
  expect(read('# Late (9pm - close)\n## Nachos *9*\nsalsa\n\n* chicken *5*').items).toEqual([
    {
      name: 'Nachos',
      section: 'Late (9pm - close)',
      price: 9,
      description: 'salsa',
      additions: [{ label: 'chicken', price: 5 }],
    },
  ]);
});

test('on a set menu, a supplement is a dish and an addition prices nothing else', () => {
  const { items } = read('Risotto\nadd truffle 8\nFillet +10');
  expect(items.map(({ name }) => name)).toEqual(['Risotto', 'Fillet +10']);
});

test('sizes below a Markdown item’s description are the item’s', () => {
  const menu = '# Soups\n## Miso *5*\n## Chowder\nclams\n\n* Cup *7*\n* Bowl *11*';
  expect(withSizes(menu)).toEqual(['Miso | ', 'Chowder | Cup: 7; Bowl: 11']);
});
