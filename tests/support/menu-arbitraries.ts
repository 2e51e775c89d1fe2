import * as fc from 'fast-check';
import { ALLERGENS, MOST_SEVERE_FIRST } from '../../src/domain/menu/allergens.ts';

export const allergen = fc.constantFrom(...ALLERGENS);
export const status = fc.constantFrom(...MOST_SEVERE_FIRST);

/** Few enough allergens that two draws often speak of the same one. */
export const someAllergens = (statuses = status) =>
  fc.dictionary(fc.constantFrom('milk', 'sesame', 'gluten'), statuses, { noNullPrototype: true });

export const recipe = fc.record(
  {
    ingredients: fc.constantFrom('', 'leeks', 'leeks, salt'),
    description: fc.constantFrom('', 'Hot', 'Cold'),
  },
  { noNullPrototype: true },
);
