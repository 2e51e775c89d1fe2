import { expect, test } from 'vitest';
import { allergensNamedIn } from '../../src/domain/menu/allergen-words.ts';
import { sizesText } from '../../src/domain/menu/sizes.ts';
import { dictionary } from '../../src/domain/menu/vocabulary/dictionary.ts';
import { guessKind } from '../../src/menu-reader/fields/guess-kind.ts';
import { openPastedText } from '../../src/menu-reader/read-menu-file.ts';
import { reportedItem } from '../../src/menu-reader/report.ts';

const read = (text) => openPastedText(text).read();
const listing = (cell) => read(`Platillo,Alérgenos\nSopa,"${cell}"`).items[0];

test.each([
  ['camarón', 'shrimp', { crustaceans: 'contains' }],
  ['pulpo', 'octopus', { molluscs: 'contains' }],
  ['harina', 'flour', { wheat: 'contains', gluten: 'contains' }],
  ['contiene anchoas', 'Contains anchovies', { fish: 'contains' }],
  ['cebada', 'barley', { gluten: 'contains' }],
  [
    'queso, puede contener almejas',
    'cheese, may contain clams',
    { milk: 'contains', molluscs: 'may_contain' },
  ],
])('a cell of “%s” marks what “%s” does', (spanish, english, allergens) => {
  for (const cell of [spanish, english]) expect(listing(cell)).toEqual({ name: 'Sopa', allergens });
});

test.each(['pesto', 'harina de maíz', 'free from octopus, clams'])(
  '“%s” marks and claims nothing',
  (cell) => {
    const { allergens, claimedFree } = listing(cell);
    expect([allergens, claimedFree]).toEqual([undefined, undefined]);
  },
);

test('where an English word names an allergen, so does each Spanish name for it in a cell', () => {
  const missed = dictionary().senses.flatMap(({ en: [english], es }) =>
    (english.includes(' ') || english === 'seafood' ? [] : allergensNamedIn(english)).flatMap(
      (allergen) => es.filter((spanish) => listing(spanish).allergens?.[allergen] !== 'contains'),
    ),
  );
  expect(missed).toEqual([]);
});

test('“Mariscos” marks molluscs too, unless they have a column', () => {
  expect(read('Platillo,Mariscos\nPulpo zarandeado,sí').items[0].allergens).toEqual({
    crustaceans: 'contains',
    molluscs: 'contains',
  });
  expect(read('Platillo,Mariscos,Moluscos\nCamarones,sí,').items[0].allergens).toEqual({
    crustaceans: 'contains',
  });
});

test('a row is flagged where its words suggest the other of a marked pair', () => {
  const { origins } = read('Dish,Shellfish,Nuts\nOctopus,X,\nShrimp,X,\nPeanut slaw,,X\nPecans,,X');
  expect(origins.map(({ needsCheck }) => needsCheck.join())).toEqual([
    'allergens',
    '',
    'allergens',
    '',
  ]);
});

test.each([
  [
    'Nombre,Precio,Descripción\nMargarita de la casa,10/32,Tequila',
    'drink',
    'Small: 10; Large: 32',
  ],
  ['Sangría 9/30', 'drink', 'Small: 9; Large: 30'],
  ['Cocktails\nHouse special 10/32', 'drink', 'Small: 10; Large: 32'],
  ['Nombre,Precio,Descripción\nEl Tesoro,12/150,Tequila', 'drink', 'Glass: 12; Bottle: 150'],
  ['Nombre,Precio,Descripción\nMargarita,10/16,Con mozzarella', 'dish', 'Small: 10; Large: 16'],
  ['Paloma Merlot 12/48', 'wine', 'Glass: 12; Bottle: 48'],
])('%j is a %s', (text, kind, sizes) => {
  const [item] = read(text).items;
  expect([guessKind(item), sizesText(reportedItem(item).sizes)]).toEqual([kind, sizes]);
});
