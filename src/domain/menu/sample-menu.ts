import { ALLERGENS, type Allergens } from './allergens.ts';
import type { Diets } from './diets.ts';
import { blankItem, type Item, type Kind } from './item.ts';

/** An imaginary restaurant, for trying the trainer. Its allergens describe no real dish. */
export const SAMPLE_RESTAURANT = 'Sample Bistro';

/** The dishes that `npm run assets` draws, and where on the site it puts each. */
export const SAMPLE_PICTURES = new Map([
  ['Burrata', '/share/dishes/burrata.avif'],
  ['Tuna Crudo', '/share/dishes/tuna-crudo.avif'],
  ['Soup of the Day', '/share/dishes/soup.avif'],
  ['Pan-Roasted Halibut', '/share/dishes/halibut.avif'],
]);

export const withSamplePicture = <T extends Item>(item: T) => ({
  ...item,
  photo: SAMPLE_PICTURES.get(item.name),
});

const ALL_FREE: Allergens = Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'free']));

function sample(kind: Kind, section: string, items: (Partial<Item> & { name: string })[]): Item[] {
  return items.map((item) => ({
    ...blankItem(item.name, kind),
    section,
    diets: kind === 'dish' ? {} : { alcohol: 'contains' },
    ...item,
    allergens: { ...ALL_FREE, ...item.allergens },
  }));
}

const WHEAT: Allergens = { wheat: 'contains', gluten: 'contains' };
const VEGETARIAN: Diets = { vegetarian: 'free', vegan: 'contains', pork: 'free', alcohol: 'free' };
const NOT_VEGETARIAN: Diets = { ...VEGETARIAN, vegetarian: 'contains' };
const SULPHITES: Allergens = { sulphites: 'contains' };

export const sampleMenu: Item[] = [
  ...sample('dish', 'Starters', [
    {
      name: 'Burrata',
      description: 'With ripe tomatoes and grilled sourdough',
      ingredients: 'burrata, tomatoes, basil, olive oil, sourdough',
      leaveOut: 'the bread',
      tableLine: 'It is cool and creamy inside, and best shared while the bread is warm.',
      pairings: ['Sancerre'],
      price: 16,
      allergens: { milk: 'contains', wheat: 'removable', gluten: 'removable' },
      diets: VEGETARIAN,
    },
    {
      name: 'Tuna Crudo',
      description: 'Sliced raw, with citrus and toasted seeds',
      ingredients: 'tuna, orange, chili, sesame oil, radish',
      tableLine: 'It is raw, bright and gently spicy: a light way to start.',
      pairings: ['Champagne Brut'],
      price: 19,
      allergens: { fish: 'contains', sesame: 'contains' },
      diets: NOT_VEGETARIAN,
    },
    {
      name: 'Beet Salad',
      description: 'Roasted roots with bitter leaves and a sharp dressing',
      ingredients: 'beets, goat cheese, walnuts, frisée, Dijon mustard',
      leaveOut: 'the cheese, or the walnuts',
      tableLine: 'It is earthy and sweet, and we can leave off the cheese or the nuts.',
      price: 14,
      allergens: { milk: 'removable', tree_nuts: 'removable', mustard: 'contains' },
      diets: { ...VEGETARIAN, vegan: 'removable' },
    },
    {
      name: 'Soup of the Day',
      description: 'It changes with the market',
      price: 11,
      allergens: Object.fromEntries(ALLERGENS.map((allergen) => [allergen, 'unknown'])),
    },
  ]),
  ...sample('dish', 'Mains', [
    {
      name: 'Pan-Roasted Halibut',
      description: 'On braised leeks, with brown butter and capers',
      ingredients: 'halibut, leeks, butter, capers, lemon',
      leaveOut: 'the brown butter',
      tableLine: 'It is a firm, mild fish with a crisp crust and a rich sauce.',
      pairings: ['Chablis'],
      price: 36,
      allergens: { fish: 'contains', milk: 'removable' },
      diets: NOT_VEGETARIAN,
    },
    {
      name: 'Steak Frites',
      description: 'Grilled hanger with béarnaise',
      ingredients: 'hanger steak, potatoes, egg yolk, butter, tarragon',
      leaveOut: 'the béarnaise',
      tableLine: 'The cut is rich and best at medium rare.',
      pairings: ['Rioja Reserva'],
      price: 38,
      allergens: {
        eggs: 'removable',
        milk: 'removable',
        wheat: 'may_contain',
        gluten: 'may_contain',
      },
      diets: NOT_VEGETARIAN,
    },
    {
      name: 'Mushroom Tagliatelle',
      description: 'Fresh ribbons in a light sauce with thyme',
      ingredients: 'egg pasta, mushrooms, parmesan, thyme, shallots',
      tableLine: 'The pasta is rolled each afternoon, and there is no meat in the sauce.',
      pairings: ['Barolo'],
      price: 27,
      allergens: { ...WHEAT, eggs: 'contains', milk: 'contains' },
      diets: NOT_VEGETARIAN,
    },
    {
      name: 'Roast Chicken',
      description: 'Half a bird with carrots, cooked in olive oil',
      ingredients: 'chicken, carrots, celery, garlic, rosemary',
      tableLine: 'It is roasted to order, so allow half an hour.',
      pairings: ['Morgon'],
      price: 31,
      allergens: { celery: 'contains' },
      diets: NOT_VEGETARIAN,
    },
  ]),
  ...sample('dish', 'Desserts', [
    {
      name: 'Chocolate Tart',
      description: 'Dark ganache in a hazelnut crust',
      ingredients: 'chocolate, cream, hazelnuts, flour, sea salt',
      price: 12,
      allergens: { ...WHEAT, milk: 'contains', tree_nuts: 'contains', soy: 'may_contain' },
      diets: VEGETARIAN,
    },
    {
      name: 'Raspberry Sorbet',
      description: 'Two scoops, with mint',
      ingredients: 'raspberries, sugar, lime, mint',
      price: 9,
      diets: { ...VEGETARIAN, vegan: 'free' },
    },
  ]),
  ...sample('wine', 'White and sparkling', [
    {
      name: 'Champagne Brut',
      grapes: 'Chardonnay, Pinot Noir, Meunier',
      region: 'Champagne',
      vintage: 'NV',
      style: 'Dry sparkling',
      description: 'Green apple and toast, with fine bubbles',
      pronunciation: 'sham-PAIN broot',
      glassPrice: 22,
      bottlePrice: 96,
      allergens: SULPHITES,
    },
    {
      name: 'Sancerre',
      grapes: 'Sauvignon Blanc',
      region: 'Loire Valley',
      vintage: '2023',
      style: 'Crisp white',
      description: 'Grapefruit, cut grass and flint',
      pronunciation: 'sahn-SEHR',
      glassPrice: 17,
      bottlePrice: 68,
      allergens: SULPHITES,
    },
    {
      name: 'Chablis',
      grapes: 'Chardonnay',
      region: 'Burgundy',
      vintage: '2022',
      style: 'Unoaked white',
      description: 'Lemon, pear and a salty finish',
      pronunciation: 'shah-BLEE',
      glassPrice: 18,
      bottlePrice: 72,
      allergens: SULPHITES,
    },
  ]),
  ...sample('wine', 'Red', [
    {
      name: 'Morgon',
      grapes: 'Gamay',
      region: 'Beaujolais',
      vintage: '2022',
      style: 'Light red',
      description: 'Cherry and violets, served a little cool',
      pronunciation: 'mor-GOHN',
      glassPrice: 15,
      bottlePrice: 60,
      allergens: SULPHITES,
    },
    {
      name: 'Rioja Reserva',
      grapes: 'Tempranillo',
      region: 'Rioja',
      vintage: '2018',
      style: 'Oak-aged red',
      description: 'Plum, vanilla and leather',
      pronunciation: 'ree-OH-hah reh-SEHR-vah',
      glassPrice: 16,
      bottlePrice: 64,
      allergens: SULPHITES,
    },
    {
      name: 'Barolo',
      grapes: 'Nebbiolo',
      region: 'Piedmont',
      vintage: '2019',
      style: 'Full-bodied red',
      description: 'Roses and tar, with firm tannins',
      pronunciation: 'bah-ROH-loh',
      bottlePrice: 120,
      allergens: SULPHITES,
    },
  ]),
  ...sample('drink', 'Cocktails', [
    {
      name: 'Whiskey Sour',
      description: 'Shaken, and served over ice',
      ingredients: 'bourbon, lemon, sugar, egg white',
      leaveOut: 'the egg white',
      price: 15,
      allergens: { eggs: 'removable' },
    },
    {
      name: 'Negroni',
      description: 'Stirred, bitter and strong',
      ingredients: 'gin, red bitters, sweet vermouth',
      price: 15,
      allergens: SULPHITES,
    },
  ]),
];
