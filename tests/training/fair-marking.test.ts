import { expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random.ts';
import { alikeFoodTo } from '../../src/domain/training/questions/alike-foods.ts';
import { detailQuestion } from '../../src/domain/training/questions/detail-question.ts';
import { PLACES_IN } from '../../src/domain/training/questions/place-names.ts';
import { placesAround, REAL_THINGS } from '../../src/domain/training/questions/real-names.ts';
import { isRightTyped } from '../../src/domain/training/questions/typed-answer.ts';
import { taughtItems } from '../../src/domain/training/taught-item.ts';
import { dish } from '../support/company.ts';

const marks = (typed, answer, rivals = []) =>
  isRightTyped({ is: 'words', accepted: [answer], rivals }, typed);

/** A question about the first item. */
function ask(items, topic, level, seed = 1) {
  const menu = taughtItems(items.map((item) => dish({ id: item.name, ...item })));
  return detailQuestion({ item: menu[0], menu, level, random: seededRandom(seed) }, topic);
}

const wrongOptions = (items, topic) =>
  ask(items, topic, 0).options.flatMap(({ reply, isRight }) => (isRight ? [] : reply.text));

test.each([
  ['Austria', 'Australia'],
  ['Australia', 'Austria'],
  ['Austira', 'Australia'],
  ['Slovakia', 'Slovenia'],
  ['Barolo', 'Barossa'],
  ['Marsanne', 'Roussanne'],
  ['Rioja', 'Rueda'],
  ['Macon', 'Médoc'],
  ['Muscat', 'Muscadet'],
  ['Pouilly-Fumé', 'Pouilly-Fuissé'],
  ['Verdelho', 'Verdejo'],
  ['Eden Valley', 'Edna Valley'],
  ['North Coast', 'South Coast'],
  ['Northridge', 'Southridge'],
  ['East Bench', 'West Bench'],
  ['Upper Austria', 'Lower Austria'],
  ['Cabernet Blanc', 'Cabernet Franc'],
  ['Beef Salad', 'Beet Salad'],
  ['Pinot', 'Pinot Noir'],
  ['Sauvignon', 'Sauvignon Blanc'],
  ['Sauvignon', 'Cabernet Sauvignon'],
  ['Cabernet', 'Cabernet Franc'],
  ['Cabernet', 'Cabernet Franc, Merlot'],
  ['Sonoma', 'Sonoma Coast, California'],
  ['Grenache', 'Grenache Blanc'],
  ['Pouilly', 'Pouilly-Fumé'],
  ['Coast', 'Sonoma Coast'],
  ['Blanc', 'Chenin Blanc'],
  ['Saint', 'Saint-Émilion'],
  ['New', 'New Zealand'],
  ['County', 'Sonoma County'],
  ['Central', 'Central Valley'],
  ['Austria', 'Lower Austria'],
  ['New Zealand', 'Marlborough'],
  ['Marlborough, Australia', 'Marlborough'],
  ['Napa, Sonoma', 'Napa Valley'],
  ['Merlot or Malbec', 'Malbec'],
  ['Sonoma Coast', 'Sonoma Valley'],
  ['Sonoma Valley', 'Sonoma County'],
  ['South Australia', 'Australia'],
  ['Bin 398', 'Bin 389'],
  ['2019 2020', '2019'],
])('%s is wrong for %s, with no rival on the menu', (typed, answer) => {
  expect(marks(typed, answer)).toBe(false);
});

test.each([
  ['Cabernet', 'Cabernet Sauvignon'],
  ['Mondavi', 'Robert Mondavi'],
  ['Ridge', 'Ridge Vineyards'],
  ['Chenin', 'Chenin Blanc'],
  ['St Emilion', 'Saint-Émilion'],
  ['Saint Emilion', 'St. Émilion'],
  ['Mt Veeder', 'Mount Veeder'],
  ['Howell Mtn', 'Howell Mountain'],
  ['Santa Rita Hills', 'Sta. Rita Hills'],
  ['Ch. Ste Michelle', 'Chateau Sainte Michelle'],
  ['Dom. Leflaive', 'Domaine Leflaive'],
  ['Cab Sauv', 'Cabernet Sauvignon'],
  ['Sauv Blanc', 'Sauvignon Blanc'],
  ['NZ', 'New Zealand'],
  ['U.S.A.', 'United States'],
  ['CA', 'California'],
  ['Marlborough, New Zealand', 'Marlborough'],
  ['marlborough new zeland', 'Marlborough'],
  ['Napa, CA, USA', 'Napa Valley'],
  ['Sonoma County', 'Sonoma'],
  ['Sonoma', 'Sonoma County'],
  ['Sonoma', 'Sonoma Valley'],
  ['Rioja D.O.Ca.', 'Rioja'],
  ['Barolo', 'Barolo DOCG'],
  ['Toscana', 'Tuscany'],
  ['Tuscany', 'Toscana IGT'],
  ['Burgundy', 'Bourgogne'],
  ['Lower Austria', 'Niederösterreich'],
  ['Shiraz', 'Syrah'],
  ['Austrlia', 'Australia'],
  ['Chiant', 'Chianti'],
  ['Mac n cheese', 'Mac & Cheese'],
  ['Pinot Nior', 'Pinot Noir'],
  ['Cote du Rhone', 'Côtes du Rhône'],
  ['Ribera de Duero', 'Ribera del Duero'],
  ['Howell Mountian', 'Howell Mountain'],
])('%s is right for %s', (typed, answer) => {
  expect(marks(typed, answer)).toBe(true);
});

test('a rival takes a part of a name away, but not another name of the answer', () => {
  expect(marks('Cabernet', 'Cabernet Sauvignon', ['Cabernet Franc'])).toBe(false);
  expect(marks('Mondavi', 'Robert Mondavi', ['Peter Mondavi'])).toBe(false);
  expect(marks('Valley Burger', 'Burger', ['Valley Burger'])).toBe(false);
  expect(marks('Toscana', 'Tuscany', ['Toscana'])).toBe(true);
  expect(marks('Sonoma County', 'Sonoma', ['Sonoma County', 'Sonoma Coast'])).toBe(true);
});

test.each([
  [{ region: 'Goriška Brda', country: 'Slovenia' }, 'region', 'Goriska Brda, Slovenia', true],
  [{ region: 'Goriška Brda', country: 'Slovenia' }, 'region', 'Goriska Brda, Slovakia', false],
  [{ region: 'Goriška Brda', country: 'Slovenia' }, 'region', 'Slovenia', false],
  [{ name: 'Failla Sonoma Coast', region: 'California' }, 'region', 'Sonoma Coast', true],
  [{ name: 'Failla Sonoma Coast', region: 'California' }, 'region', 'Sonoma Valley', false],
  [{ name: 'Failla Sonoma Coast', region: 'California' }, 'region', 'Failla', false],
  [{ name: 'Ratti Barolo', region: 'Piedmont' }, 'region', 'Barolo, Piemonte, Italy', true],
  [{ name: 'Tiberio Montepulciano', region: 'Abruzzo' }, 'region', 'Montepulciano', false],
  [{ grapes: 'Grenache Blanc' }, 'grapes', 'Garnacha', false],
  [{ grapes: 'Cabernet Sauvignon, Merlot' }, 'grapes', 'merlot and cab', true],
  [{ grapes: 'Pinot Noir, Chenin Blanc' }, 'grapes', 'Pinot Blanc', false],
  [{ vintage: 'NV' }, 'vintage', 'vintage', false],
])('of %o, a %s typed as %s is %s', (wine, topic, typed, isRight) => {
  const { expected } = ask([{ kind: 'wine', name: 'Number One', ...wine }], topic, 2);
  expect(isRightTyped(expected, typed)).toBe(isRight);
});

test('every place lies in a country', () => {
  const places = REAL_THINGS.filter(({ within }) => within);
  expect(places.length).toBeGreaterThan(Object.keys(PLACES_IN).length);
  expect(places.filter((place) => placesAround(place).at(-1)?.within !== '')).toEqual([]);
});

test.each([
  ['prawns', 'shrimp', true],
  ['camarones', 'king prawn', true],
  ['squid', 'calamari', true],
  ['aioli', 'mayonnaise', true],
  ['scallions', 'cebolleta', true],
  ['0.5 oz simple', 'sugar', true],
  ['bourbon', 'whisky', true],
  ['cheddar', 'queso', true],
  ['rice', 'Rice', true],
  ['2 oz gin', '2 oz rum', false],
  ['cheddar', 'brie', false],
  ['shrimp', 'crab', false],
  ['lamb', 'beef', false],
])('that %s and %s may be one food is %s', (a, b, isAlike) => {
  expect([alikeFoodTo(a)(b), alikeFoodTo(b)(a)]).toEqual([isAlike, isAlike]);
});

test.each([
  { ingredients: 'prawn, leek', allergens: { crustaceans: 'contains' } },
  { ingredients: 'prawn, leek', allergens: { crustaceans: 'free' } },
  { name: 'Gambas', ingredients: 'leek', allergens: { crustaceans: 'free' } },
  { description: 'With prawns', ingredients: 'leek', allergens: { crustaceans: 'free' } },
])('shrimp is no wrong option for %o', (item) => {
  const menu = [
    { name: 'Special', ...item },
    { name: 'Other', ingredients: 'shrimp, rice' },
  ];
  expect(wrongOptions(menu, 'ingredients')).toEqual(['rice']);
});

test.each([
  ['glassware', 'Rocks', 'Old fashioned glass', 'Flute'],
  ['method', 'Stir', 'Stirred', 'Build'],
  ['method', 'Built', 'Build', 'Shaken'],
  ['garnish', 'Cherry', 'Amarena', 'Olive'],
  ['style', 'Sparkling', 'Espumoso', 'Red'],
  ['region', 'Niederösterreich', 'Wachau', 'Rioja'],
  ['grapes', 'Petite Sirah', 'Durif', 'Merlot'],
])('where the %s is %s, %s is no wrong option, and %s is', (topic, ...values) => {
  const menu = values.map((value, at) => ({ name: `No. ${at}`, kind: 'drink', [topic]: value }));
  expect(wrongOptions(menu, topic)).toEqual([values[2]]);
});
