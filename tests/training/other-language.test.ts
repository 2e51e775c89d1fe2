import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dictionary } from '../../src/domain/menu/vocabulary/dictionary.ts';
import { isRightTyped } from '../../src/domain/training/questions/typed-answer.ts';

const marks = (typed, answer, rivals = []) =>
  isRightTyped({ is: 'words', accepted: [answer], rivals }, typed);

test.each([
  ['tacos de camarón', 'Shrimp Tacos'],
  ['los tacos de camarones', 'Shrimp Tacos'],
  ['shrimp tacos', 'Tacos de Camarón'],
  ['pollo y wafles', 'Chicken & Waffles'],
  ['ensalada de betabel', 'Beet Salad'],
  ['la ensalada de remolacha', 'Beet Salad'],
  ['tarta de queso de cabra', 'Goat Cheese Tart'],
  ['salmón ahumado', 'Smoked Salmon'],
  ['macarrones con queso', 'Mac and Cheese'],
  ['pastel de zanaoria', 'Carrot Cake'],
  ['fideos con maní', 'Peanut Noodles'],
  ['pay de nuez', 'Pecan Pie'],
  ['pulpo', 'Charred Octopus'],
  ['pulpo asado', 'Charred Octopus'],
  ['pulpo a la parrilla', 'Charred Octopus'],
  ['sopa de almejas', 'Clam Chowder'],
  ['crema de almeja', 'Clam Chowder'],
  ['crema de langosta', 'Lobster Bisque'],
  ['ensalada césar', 'Little Gem Caesar'],
  ['pastel de chocolate', 'Chocolate Torte'],
  ['calamares fritos', 'Crispy Calamari'],
  ['ostiones en su concha', 'Oysters on the Half Shell'],
  ['medio pollo rostizado', 'Roast Half Chicken'],
  ['costilla de res', 'Braised Short Rib'],
  ['tártara de res', 'Steak Tartare'],
  ['poyo frito', 'Fried Chicken'],
])('“%s” is right for %s', (typed, answer) => {
  expect(marks(typed, answer)).toBe(true);
});

test.each([
  ['fideos con nuez', 'Peanut Noodles'],
  ['pastel de nuez', 'Almond Cake'],
  ['pastel de nuez moscada', 'Walnut Cake'],
  ['tacos de pescado', 'Shrimp Tacos'],
  ['tacos de mariscos', 'Shrimp Tacos'],
  ['tacos sin camarón', 'Shrimp Tacos'],
  ['tacos de camarón y pollo', 'Shrimp Tacos'],
  ['pay de mantequilla', 'Peanut Butter Pie'],
  ['flan de leche', 'Coconut Milk Flan'],
  ['tarta de queso', 'Goat Cheese Tart'],
  ['pan', 'Pan-Seared Halibut'],
  ['sopa de papa', 'Sweet Potato Soup'],
  ['pimienta relleno', 'Pimiento Relleno'],
  ['lemon tart', 'Lime Tart'],
  ['ají', 'Chile'],
  ['sopa', 'Clam Chowder'],
  ['pulpo frito', 'Charred Octopus'],
  ['costilla de cerdo', 'Braised Short Rib'],
  ['tártara de atún', 'Steak Tartare'],
  ['de la y', 'Shrimp Tacos'],
])('“%s” is wrong for %s', (typed, answer) => {
  expect(marks(typed, answer)).toBe(false);
});

test('another dish of the menu is not this one, in whichever language it is named', () => {
  expect(marks('Tacos de camarón', 'Shrimp Tacos', ['Tacos de Camarón'])).toBe(false);
  expect(marks('camarones', 'Shrimp Tacos', ['Fish Tacos'])).toBe(true);
  expect(marks('camarones', 'Shrimp Tacos', ['Shrimp Cocktail'])).toBe(false);
  expect(marks('camarones', 'Shrimp Tacos', ['Coctel de Camarón'])).toBe(false);
});

test.each([
  ['sopa de almejas', 'Clam Chowder', 'Clam Soup'],
  ['sopa', 'Onion Soup', 'Clam Chowder'],
  ['pulpo asado', 'Charred Octopus', 'Grilled Octopus'],
  ['calamares fritos', 'Crispy Calamari', 'Calamares Fritos al Ajillo'],
  ['tacos de arrachera', 'Hanger Tacos', 'Skirt Steak Tacos'],
  ['tacos de camarones', 'Shrimp Tacos', 'Tacos de Camarón'],
])('“%s” is right for %s, until the menu has %s too', (typed, answer, rival) => {
  expect([marks(typed, answer), marks(typed, answer, [rival])]).toEqual([true, false]);
});

test('a Spanish answer may add what the menu says of the dish, and nothing else', () => {
  const beets = { is: 'words', accepted: ['Roasted Beets'], rivals: [], about: ['Salads', 'feta'] };
  const typed = ['ensalada de betabel', 'sopa de betabel', 'ensalada', 'ensalada con queso feta'];
  expect(typed.filter((text) => isRightTyped(beets, text))).toEqual(['ensalada de betabel']);
});

test.each([
  ...['14 dólares', '14 dolares', '14 dollars', '$14 pesos', '14dlls'].map((text) => [text, '14']),
  ['14 dólares con 50', '14.50'],
  ['14.50 dollars', '14.50'],
])('“%s” is a price of %s, and no other', (typed, amount) => {
  const right = ['14', '14.50', '15'].filter((one) =>
    isRightTyped({ is: 'amount', amount: one }, typed),
  );
  expect(right).toEqual([amount]);
});

const named = fc
  .constantFrom(...dictionary().senses)
  .chain(({ en, es }) => fc.record({ en: fc.constantFrom(...en), es: fc.constantFrom(...es) }))
  .filter(({ es }) => es !== 'tuna');

test('any name of a food stands for any other, with an article or without', async () => {
  await fc.assert(
    fc.property(named, fc.constantFrom('', 'el ', 'unos '), ({ en, es }, article) => {
      expect(marks(`${article}tostadas de ${es}`, `${en} Tostadas`)).toBe(true);
      expect(marks(`${en} tostadas`, `Tostadas de ${es}`)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test('no food of one word stands for another', async () => {
  const words = [...new Set(dictionary().senses.flatMap(({ es }) => es))].filter(
    (name) => !name.includes(' '),
  );
  const areOne = (a, b) =>
    dictionary()
      .sensesOf(a)
      .some((sense) => dictionary().sensesOf(b).includes(sense));
  await fc.assert(
    fc.property(fc.constantFrom(...words), named, (typed, { en }) => {
      fc.pre(!en.includes(' ') && !areOne(typed, en) && !areOne(typed, 'tostada'));
      expect(marks(`tostadas de ${typed}`, `${en} Tostadas`)).toBe(false);
    }),
    { numRuns: 1000 },
  );
});

test('no allergen’s Spanish is taken for another allergen', () => {
  const names = {
    ...{ milk: 'leche', egg: 'huevo', fish: 'pescado', shrimp: 'camarón', clam: 'almeja' },
    ...{ walnut: 'nuez', almond: 'almendra', peanut: 'maní', wheat: 'trigo', soy: 'soya' },
    ...{ sesame: 'ajonjolí', celery: 'apio', lupin: 'lupino', mustard: 'mostaza' },
  };
  for (const [english, own] of Object.entries(names))
    expect(
      Object.values(names).filter((typed) => marks(`sopa de ${typed}`, `${english} soup`)),
    ).toEqual([own]);
});
