import { PAIRED_ALLERGENS } from '../../domain/menu/allergen-rules.ts';
import { ALLERGENS, isMarked } from '../../domain/menu/allergens.ts';
import type { Item } from '../../domain/menu/item.ts';
import { hintsIn, type Hint } from '../../domain/menu/vocabulary/hints.ts';

type Row = Pick<Item, 'name'> & Partial<Pick<Item, 'allergens' | 'description' | 'ingredients'>>;

/** "Shellfish" marks crustaceans, and under an octopus it meant the other of the pair. */
export function mayMeanTwin({ allergens = {}, name, description, ingredients }: Row) {
  const twins = ALLERGENS.flatMap((one) => {
    const twin = PAIRED_ALLERGENS[one];
    // Any bread suggests both of these.
    if (!twin || one === 'wheat' || one === 'gluten') return [];
    return isMarked({ allergens }, one) && !allergens[twin] ? twin : [];
  });
  if (twins.length === 0) return false;
  const hints = hintsIn([name, description ?? '', ingredients ?? '']);
  const isOfBoth = ({ allergen, word }: Hint) =>
    hints.some((other) => other.word === word && other.allergen === PAIRED_ALLERGENS[allergen]);
  return hints.some((hint) => twins.includes(hint.allergen) && !isOfBoth(hint));
}
