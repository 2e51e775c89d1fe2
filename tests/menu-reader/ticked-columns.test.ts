import { expect, test } from 'vitest';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';

const TICKED = { holds: 'nothing', isTicked: true };
const chart = (headings, yes = 'x', no = '') =>
  `${headings}\nŻurek,${yes},${no},${yes}\nPierogi,${no},${yes},${no}\nKompot,${no},${no},${no}`;

test.each([
  chart('Danie,Mleko,Jaja,Seler'),
  chart('Danie,Mleko,Jaja,Seler', 'tak', 'nie'),
  chart('Nasze alergeny\nDanie,Mleko,Jaja,Seler', '✓', '-'),
  chart('Πιάτο,Γάλα,Αυγά,Σέλινο', '●'),
  chart('料理,乳,卵,小麦', '○'),
  chart('Dish,🥛,🥚,🌾', 'Yes', 'No'),
  chart('Dish,,,'),
  chart('Dish,1,2,3'),
  chart('Name,Maito,Muna,Selleri', '1', '0'),
])('%j asks which column is which', (text) => {
  const file = openPastedText(text);
  const { items, origins, warnings } = file.read();
  expect(file.table.layout.columns.slice(1)).toEqual([TICKED, TICKED, TICKED]);
  expect(warnings.map(({ reason }) => reason.code)).toEqual(Array(3).fill('column_of_ticks'));
  expect(items.map(({ name, isUnsure }) => [name, isUnsure])).toEqual([
    ['Żurek', true],
    ['Pierogi', true],
    ['Kompot', undefined],
  ]);
  expect(origins.map(({ needsCheck }) => needsCheck)).toEqual([['allergens'], ['allergens'], []]);
});

test('choosing each column ends the doubt, even if it holds nothing', () => {
  const file = openPastedText(chart('Danie,Gluten,Jaja,Seler', 'tak', 'nie'));
  const [name, gluten, ...unknown] = file.table.layout.columns;
  expect(unknown).toEqual([TICKED, TICKED]);
  const eggs = { holds: 'marks', allergens: ['eggs'], meaning: 'contains' };
  const { items } = file.read([name, gluten, eggs, { holds: 'nothing' }]);
  expect(items.some(({ isUnsure }) => isUnsure)).toBe(false);
  expect(items[1].allergens).toEqual({ gluten: 'unknown', eggs: 'contains' });
});

test('a column whose only tick is far down is asked about', () => {
  const rows = Array.from({ length: 150 }, (_, index) => `Dish ${index},x,`);
  const { items } = openPastedText(['Dish,Milk,Orzechy', ...rows, 'Last,,x'].join('\n')).read();
  expect(items.filter(({ isUnsure }) => isUnsure)).toMatchObject([{ unsureOf: 'Orzechy' }]);
});

test('Yes and No under a chart’s headings are no till’s', () => {
  const { origins } = openPastedText('Name,Price,Mleko,Seler\nSoup,5,No,Yes\nPie,6,Yes,No').read();
  expect(origins.map(({ needsCheck }) => needsCheck)).toEqual([['allergens'], ['allergens']]);
});

test('numbered headings are read by the legend', () => {
  const { items } = openPastedText(`${chart('Dish,1,2,3')}\n1 Milk 2 Eggs 3 Celery,,,`).read();
  expect(items[0]).toEqual({ name: 'Żurek', allergens: { milk: 'contains', celery: 'contains' } });
});

test.each([
  chart('Dish,Milk,Onion,Spicy'),
  chart('Dish,Popular,New,Halal'),
  'Name,Price,Kiosk,Patio,Catering\nSoup,6,Y,N,Y\nStew,9,N,Y,Y',
])('%j leaves no doubt', (text) => {
  const { origins } = openPastedText(text).read();
  expect(origins.flatMap(({ needsCheck }) => needsCheck)).toEqual([]);
});

test.each([
  ['F. CÁSCARA', 'tree_nuts'],
  ['F.Cáscara', 'tree_nuts'],
  ['Frutos con cáscara', 'tree_nuts'],
  ['FR. SECOS', 'tree_nuts'],
  ['Cáscara', 'tree_nuts'],
  ['Crust.', 'crustaceans'],
  ['ALTRAM.', 'lupin'],
  ['Dióxido de azufre', 'sulphites'],
])('the heading %j is %s', (heading, allergen) => {
  const [item] = openPastedText(`Plato;${heading}\nTarta;X`).read().items;
  expect(item).toEqual({ name: 'Tarta', allergens: { [allergen]: 'contains' } });
});

test('a shortened name is read in a list too', () => {
  expect(openPastedText('Plato;Alérgenos\nTarta;Leche, F. cáscara').read().items).toEqual([
    { name: 'Tarta', allergens: { milk: 'contains', tree_nuts: 'contains' } },
  ]);
});
