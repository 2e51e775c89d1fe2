// Menus from a small vocabulary, so that synonyms, nested regions and repeated names collide often.
import * as fc from 'fast-check';
import { dish } from './company.ts';
import { allergen, status } from './menu-arbitraries.ts';

/** Words in one inner list are true of the same things. */
export const INGREDIENTS = [
  ['tomato', 'Tomatoes', 'heirloom tomatoes'],
  ['leek', 'leeks'],
  ['anchovy', 'anchovies'],
  ['jalapeño', 'Jalapeno'],
  ['rice'],
  ['basil'],
  ['sesame'],
  ['lamb'],
];
export const GRAPES = [
  ['Syrah', 'Shiraz'],
  ['Pinot Gris', 'Pinot Grigio'],
  ['Merlot'],
  ['Gewürztraminer', 'gewurztraminer'],
  ["Nero d'Avola"],
];
export const INSIDE = {
  Chablis: ['Burgundy', 'France'],
  Burgundy: ['France'],
  'Napa Valley': ['California'],
  France: [],
  California: [],
  Rioja: [],
};
const DISHES = ['Tomato Soup', 'Sesame Lamb', 'Halibut', 'HALIBUT', 'Stew', 'Phở', 'House Special'];
const WINES = ['Chablis', 'Old Vine Shiraz', 'Merlot 2019', 'Cuvée One', 'Reserva'];
const DESCRIPTIONS = [
  '',
  'Slow cooked overnight',
  'Slow cooked overnight, then grilled',
  'Our halibut, crisp and bright',
  'Dark plum and smoke',
];

const some = (values, maxLength = 3) => fc.uniqueArray(fc.constantFrom(...values), { maxLength });
const price = fc.option(fc.constantFrom(8, 8.5, 12, 30), { freq: 3 });
const common = {
  section: fc.constantFrom('', 'First', 'Second'),
  description: fc.constantFrom(...DESCRIPTIONS),
  tableLine: fc.constantFrom('', 'You will love it'),
  allergens: fc.dictionary(allergen, status, { maxKeys: 15 }),
};
export const anyMenu = fc
  .array(
    fc.oneof(
      fc.record({
        ...common,
        name: fc.constantFrom(...DISHES),
        ingredients: some(INGREDIENTS.flat(), 5).map((list) => list.join(', ')),
        pairings: some(WINES, 2),
        price,
      }),
      fc.record({
        ...common,
        kind: fc.constant('wine'),
        name: fc.constantFrom(...WINES),
        grapes: some(GRAPES.flat()).map((list) => list.join(' / ')),
        region: fc.constantFrom('', ...Object.keys(INSIDE)),
        producer: fc.constantFrom('', 'Domaine North', 'South Cellars'),
        vintage: fc.constantFrom('', '2019', '2020', 'NV'),
        style: fc.constantFrom('', 'Red', 'Light red', 'Sparkling'),
        pronunciation: fc.constantFrom('', 'shah-BLEE'),
        pairings: some(DISHES, 2),
        glassPrice: price,
        bottlePrice: price,
      }),
    ),
    { minLength: 1, maxLength: 12 },
  )
  .map((items) => items.map((item, index) => dish({ ...item, id: String(index) })));
