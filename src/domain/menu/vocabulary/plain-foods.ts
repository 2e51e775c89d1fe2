import type { Allergen } from '../allergens.ts';
import type { Group, Named } from './dictionary.ts';
import { hintsIn } from './hints.ts';

const PLAIN: Group[] = ['seafood', 'dairy', 'nuts', 'grains'];

/**
 * The allergens that a food is itself, in either language: octopus is a mollusc. A pesto only
 * tends to hold some, and so gives none.
 */
export function allergensThatItIs({ senses }: Named): Allergen[] {
  const names = senses.flatMap(({ group, en }) => (PLAIN.includes(group) ? en.slice(0, 1) : []));
  return [...new Set(hintsIn(names).map(({ allergen }) => allergen))];
}
