// Words and numbers that look like a mark, a price or a dish, and are not.
import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';
import { summaryOf } from '../support/typeset.ts';

const reading = (text) => openPastedText(text).read();
const read = (text) => summaryOf(reading(text));

test.each([
  'Roast beef 18\nveg, gravy, potatoes',
  'Roast beef 18\ngravy, potatoes, veg',
  'ROAST BEEF 18\nVEG, GRAVY, POTATOES',
  'Roast beef and veg 18',
  'name,description,price\nRoast beef,"Veggie, egg, steak or chicken",18',
])('the vegetables in %j make no dish vegetarian', (text) => {
  const [beef] = reading(text).items;
  expect(beef.claimedDiets).toBeUndefined();
  expect(`${beef.name} ${beef.description}`).toMatch(/veg/i);
});

test.each(['Samosa (veg) 6', 'Samosa 6\npotato, peas (Veg)', 'Samosa VEG 6\n\nVEG = vegetarian'])(
  'in %j it is a mark',
  (text) => expect(reading(text).items[0].claimedDiets).toEqual(['vegetarian']),
);

test.each([
  ['Mug 5 / Crock 8', 'Mug 5, Crock 8'],
  ['Taza 5 / Plato 8', 'Taza 5, Plato 8'],
  ['Crock $8 | Cup $5', 'Crock 8, Cup 5'],
])('in %j one known size vouches for the other', (line, sizes) => {
  expect(read(`MAINS\nBurger 14\nChili\n${line}`)).toEqual([
    'MAINS / Burger / 14',
    `MAINS / Chili / ${sizes}`,
  ]);
});

test('two prices with no known size are to be checked', () => {
  expect(read('Burger 14\nFries 4 / Slaw 3').at(-1)).toMatch(/!price/);
});

test.each([
  ['Tacos: Served on corn tortillas, 3 per order', 'Tacos'],
  ['Wings: choose 2 sauces', 'Wings'],
  ['\nSides: pick any 2', 'Sides'],
  ['\nSkewers: served with rice', 'Skewers'],
])('%j is a heading', (line, section) => {
  expect(read(`MAINS\nBurger 14\n${line}\nChicken 9`)).toEqual([
    'MAINS / Burger / 14',
    `${section} / Chicken / 9`,
  ]);
});

test('how many a dish serves is no price', () => {
  expect(read('Fish pie 24\nserves 2\nBurger 14')).toEqual([
    'Fish pie / serves 2 / 24',
    'Burger / 14',
  ]);
});

test('a mark between a price and a description is no part of the name', () => {
  expect(reading('Hummus - £6.95 (V) with flatbread').items).toMatchObject([
    { name: 'Hummus', price: 6.95, description: 'with flatbread', claimedDiets: ['vegetarian'] },
  ]);
});

test('between tabs, a quotation mark that is never closed loses no row', () => {
  const { items } = reading('name\tprice\n"Nonna Lasagne\t16\n"Famous" Wings\t12\nSoup\t7');
  expect(items.map(({ name, price }) => `${name} ${price}`)).toEqual([
    '"Nonna Lasagne 16',
    '"Famous" Wings 12',
    'Soup 7',
  ]);
});

test('a table whose first column lists allergens is not on its side', () => {
  const { items } = reading('Allergens,Price,Name\nmilk,7,Leek soup\ngluten,12,Crab toast');
  expect(items).toMatchObject([
    { name: 'Leek soup', price: 7, allergens: { milk: 'contains' } },
    { name: 'Crab toast', price: 12, allergens: { gluten: 'contains' } },
  ]);
  const turned = reading('Allergen,Soup,Wine\nMilk,X,\nSulphites,,X\nGluten,X,');
  expect(turned.items.map(({ name }) => name)).toEqual(['Soup', 'Wine']);
});

test.each([
  ["Chef's Pick 12", "Chef's Pick / 12"],
  ['Salad: served with bread 9', 'Salad / served with bread / 9'],
  ['Staff pick 12', 'Staff pick / 12'],
  ['Tacos: served with rice and beans 14', 'Tacos / served with rice and beans / 14'],
  ['Wings: choice of buffalo or BBQ 12', 'Wings / choice of buffalo or BBQ / 12'],
  ['Oysters £18.00 (6) - mignonette', 'Oysters (6) / mignonette / 18'],
  ['Wings £7.95 (6 pcs) - hot sauce', 'Wings (6 pcs) / hot sauce / 7.95'],
])('%j is a dish, with all its name', (line, dish) => {
  expect(read(`Burger 14\n\n${line}\n\nSoup 6`)).toEqual(['Burger / 14', dish, 'Soup / 6']);
});
