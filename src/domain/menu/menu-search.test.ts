import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankComponent } from './component.ts';
import { blankItem } from './item.ts';
import { menuFinder, menuSearch } from './menu-search.ts';
import { dictionary } from './vocabulary/dictionary.ts';

const item = (name, details) => ({ ...blankItem(name, 'dish'), name, ...details });
const satay = {
  ...blankComponent('satay', 'recipe'),
  name: 'House sauce',
  ingredients: 'peanuts, tahini, water',
  held: [],
};

const MENU = [
  item('Amarone', { kind: 'wine', section: 'Reds', description: 'Dried cherry', vintage: '2018' }),
  item('Reserva', { kind: 'wine', section: 'Whites', description: 'Red apple', country: 'Chile' }),
  item('Garlic Shrimp', { ingredients: 'prawns, olive oil' }),
  item('Tacos de camarón', { description: 'Con aguacate y salsa verde' }),
  item('Mussels', { ingredients: 'fresh parsley, sourdough' }),
  item('Beet Salad', { ingredients: 'goat’s cheese, walnuts' }),
  item('Caesar', { ingredients: 'romaine, parmesan, nutmeg' }),
  item('Manicotti', { allergens: { milk: 'contains', gluten: 'contains' } }),
  item('Skewers', { held: [satay] }),
  item('Pan-Seared Tuna', { ingredients: 'lima beans, cherry tomatoes' }),
  item('Agua de tuna', { kind: 'drink' }),
  item('Gimlet', { kind: 'drink', ingredients: 'gin, lime' }),
  item('Ribeye', { ingredients: 'pepper sauce, sweet potato, corn' }),
  item('Torte', { description: 'Gluten-free', allergens: { milk: 'free' }, ingredients: 'butter' }),
  item('Compote', { description: 'Sin gluten' }),
  item('Special', { description: 'Bacon', descriptionEs: 'Pulpo', translatedFrom: 'Octopus' }),
  item('Stew', { descriptionEs: 'Con zanahoria y papas' }),
];
const SHRIMP = ['Garlic Shrimp', 'Tacos de camarón'];

const found = (query, language) =>
  menuSearch(
    MENU,
    language,
  )(query)
    .map(({ name }) => name)
    .sort();

test.each([
  ...['camarones', 'CAMARÓN', 'camaro', 'camarone', 'camarrones', 'shrimp', 'gambas'].map(
    (query) => [query, SHRIMP],
  ),
  ['amarone', ['Amarone']],
  ['amarnoe', ['Amarone']],
  ['mariscos', ['Garlic Shrimp', 'Mussels', 'Tacos de camarón']],
  ['lácteos', ['Beet Salad', 'Caesar', 'Manicotti']],
  ['queso', ['Beet Salad', 'Caesar']],
  ['cacahuate', ['Skewers']],
  ['ajonjolí', ['Skewers']],
  ...['nueces', 'nuez', 'nuts'].map((query) => [query, ['Beet Salad', 'Skewers']]),
  ['nueces de árbol', ['Beet Salad']],
  ['nuez moscada', ['Caesar']],
  ['queso de cabra', ['Beet Salad']],
  ['queso de cab', ['Beet Salad']],
  ['aceite de oliva', ['Garlic Shrimp']],
  ['camarones al ajo', ['Garlic Shrimp']],
  ['ensalada de betabel con nueces', ['Beet Salad']],
  ['vino tinto', ['Amarone']],
  ['vino blanco', ['Reserva']],
  ['palta', ['Tacos de camarón']],
  ['remolacha', ['Beet Salad']],
  ['choclo', ['Ribeye']],
  ['puerco', ['Special']],
  ['carrots', ['Stew']],
  ['papa', ['Stew']],
  ['camote', ['Ribeye']],
  ['jitomate', ['Pan-Seared Tuna']],
  ['cereza', ['Amarone']],
  ['limón', ['Gimlet']],
  ['atún', ['Pan-Seared Tuna']],
  ['prickly pear', ['Agua de tuna']],
  ['bread', ['Mussels']],
  ['ají', ['Ribeye', 'Tacos de camarón']],
  ['sin gluten', ['Compote', 'Torte']],
  ['gluten free', ['Compote', 'Torte']],
  ['sin lácteos', []],
  // Known foods are no typos of their neighbours, and a stale translation is not read.
  ...['langosta', 'beef stew', 'pulpo', 'salmón'].map((query) => [query, []]),
])('“%s” finds %j, whoever reads', (query, names) => {
  expect([found(query, 'en'), found(query, 'es')]).toEqual([names, names]);
});

test.each([
  ['pan', ['Mussels', 'Pan-Seared Tuna'], ['Mussels']],
  ['mani', ['Manicotti', 'Skewers'], ['Skewers']],
  ['lima', ['Gimlet', 'Pan-Seared Tuna'], ['Gimlet']],
  ['res', ['Reserva', 'Ribeye'], ['Ribeye']],
  ['salsa', ['Tacos de camarón'], ['Ribeye', 'Skewers', 'Tacos de camarón']],
])('“%s” is %j to an English reader, and %j to a Spanish one', (query, english, spanish) => {
  expect([found(query, 'en'), found(query, 'es')]).toEqual([english, spanish]);
});

test('no step of typing “sin gluten” or “gluten free” lists a dish for holding gluten', () => {
  for (const query of [
    'sin g',
    'sin glu',
    'sin glute',
    'gluten f',
    'gluten fre',
    'libre de gluten',
  ])
    expect(found(query, 'es')).not.toContain('Manicotti');
});

test('a result says which allergen and which component it was found by', () => {
  const { items, allergens, partsWith } = menuFinder(MENU, 'es')('maní');
  expect(allergens).toEqual(['peanuts']);
  expect(items.flatMap(partsWith)).toEqual([satay]);
});

test('every name in the dictionary finds its other language, and no unrelated dish', async () => {
  const pairs = fc
    .constantFrom(...dictionary().senses)
    .chain(({ en, es }) => fc.tuple(fc.constantFrom(...en), fc.constantFrom(...es)));
  await fc.assert(
    fc.property(pairs, ([english, spanish]) => {
      fc.pre(spanish !== 'tuna');
      const search = (ingredients, query) =>
        menuSearch([item('1', { ingredients }), item('2')], 'es')(query).map(({ name }) => name);
      expect([search(english, spanish), search(spanish, english)]).toEqual([['1'], ['1']]);
    }),
    { numRuns: 2000 },
  );
});
