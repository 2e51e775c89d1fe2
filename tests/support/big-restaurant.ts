import { ALLERGENS } from '../../src/domain/menu/allergens.ts';
import { dish } from './company.ts';

const range = (length) => Array.from({ length }, (_, index) => index);
/** Each number gives a word of its own, which shares no part with another's. */
const word = (number) =>
  [3, 0, 7]
    .map(
      (step, at) =>
        `${'bdfgklmnprstvz'[(number * (at + 1) + step + Math.floor(number / 14) * at) % 14]}${'aeiou'[(number + at * Math.floor(number / 5)) % 5]}`,
    )
    .join('');
const GRAPES = ['Gamay', 'Syrah', 'Nebbiolo', 'Malbec', 'Riesling', 'Viognier'];

/** As long as a real one: 45 dishes, 12 wines by the glass, 48 by the bottle and 12 cocktails. */
export const bigRestaurant = [
  ...range(45).map((index) => ({
    name: `Dish ${index}`,
    section: ['Starters', 'Mains', 'Desserts'][Math.floor(index / 15)],
    description: `${word(index)}, ${word(index + 200)}`,
    ingredients: `${word(index + 400)}, ${word(index + 600)}`,
    price: 10 + index,
    allergens: { [ALLERGENS[index % 15]]: 'contains' },
  })),
  ...range(60).map((index) => ({
    kind: 'wine',
    name: `Wine ${index}`,
    section: index % 6 < 4 ? 'Red' : 'White',
    description: `Notes of ${word(index + 800)} and ${word(index + 900)}`,
    grapes: GRAPES[index % 6],
    vintage: '2020',
    glassPrice: index < 12 ? 12 : null,
    bottlePrice: 40 + index,
  })),
  ...range(12).map((index) => ({
    kind: 'drink',
    name: `Cocktail ${index}`,
    section: 'Cocktails',
    ingredients: `2 oz ${word(index + 1000)}, 1 oz ${word(index + 1100)}`,
    glassware: 'Coupe',
    garnish: 'Peel',
    method: 'Stir',
    price: 15,
  })),
].map((item) => dish({ ...item, id: item.name }));
