// The database applies the same rules to every save. Here they show a manager what one will do.
import { ALLERGENS, statusOf, type Allergen, type Allergens } from './allergens.ts';
import { withoutPromise } from './doubt.ts';
import type { Item } from './item.ts';

type Recipe = Pick<Item, 'ingredients' | 'description'>;

/** Many menus list a dish's ingredients only in its description. */
export const recipeOf = ({ ingredients, description }: Recipe) => ingredients || description;

/** Free is kept but never gained. A new recipe withdraws it, and turns removable into contains. */
export function allergensAfter(
  was: Item | undefined,
  stated: Recipe & Pick<Item, 'allergens'>,
): Allergens {
  const sameRecipe = was !== undefined && recipeOf(was) === recipeOf(stated);

  function settle(allergen: Allergen) {
    const status = statusOf(stated, allergen);
    const stood = was?.allergens[allergen] === status;
    const lapses = stood ? !sameRecipe : status === 'free';
    return lapses ? withoutPromise(status) : status;
  }

  return Object.fromEntries(
    ALLERGENS.map((allergen) => [allergen, settle(allergen)] as const).filter(
      ([, status]) => status !== 'unknown',
    ),
  );
}
