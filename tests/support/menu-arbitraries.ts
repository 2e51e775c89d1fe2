import * as fc from 'fast-check';
import { ALLERGENS, MOST_SEVERE_FIRST } from '../../src/domain/menu/allergens.ts';

export const allergen = fc.constantFrom(...ALLERGENS);
export const status = fc.constantFrom(...MOST_SEVERE_FIRST);

/** Few enough that two draws often speak of the same one. */
export const FEW_ALLERGENS = ['milk', 'sesame', 'wheat', 'gluten'];

export const someAllergens = (statuses = status) =>
  fc.dictionary(fc.constantFrom(...FEW_ALLERGENS), statuses, { noNullPrototype: true });

const WORDS = [
  'name',
  'description',
  'ingredients',
  'leaveOut',
  'tableLine',
  'producer',
  'vintage',
];

/** All that an item says of itself, to compare. */
export const wordsOf = (item) => JSON.stringify(WORDS.map((key) => item[key]));

/** A change to one of those fields, or to none. */
export const newWords = fc.dictionary(fc.constantFrom(...WORDS), fc.constantFrom('leeks', 'Hot'), {
  maxKeys: 1,
  noNullPrototype: true,
});

export const recipe = fc.record(
  {
    ingredients: fc.constantFrom('', 'leeks', 'leeks, salt'),
    description: fc.constantFrom('', 'Hot', 'Cold'),
  },
  { noNullPrototype: true },
);
