// The database withdraws free and removable when the recipe changes. These are the lesser signs,
// which withdraw them for one allergen.
import {
  ALLERGENS,
  MOST_SEVERE_FIRST,
  statusOf,
  type Allergen,
  type AllergenStatus,
} from './allergens.ts';
import { hintsIn, wordsAbout } from './ingredient-hints.ts';
import type { Item } from './item.ts';

/** A sheet's "nuts", "shellfish", "wheat" or "gluten" marks one of a pair, and may well mean both. */
export const TWINS: Partial<Record<Allergen, Allergen>> = {
  peanuts: 'tree_nuts',
  tree_nuts: 'peanuts',
  molluscs: 'crustaceans',
  crustaceans: 'molluscs',
  wheat: 'gluten',
  gluten: 'wheat',
};

/** Free and removable are promises to a guest. The other statuses are not. */
export const isPromise = (status: AllergenStatus) => status === 'free' || status === 'removable';

/** Removable becomes contains, since the allergen was known to be there. */
export function withoutPromise(status: AllergenStatus): AllergenStatus {
  if (status === 'free') return 'unknown';
  return status === 'removable' ? 'contains' : status;
}

/** What is left of an allergen's status when that of its twin changes. */
export function besideTwin(
  own: AllergenStatus,
  twin: { was: AllergenStatus; is: AllergenStatus },
): AllergenStatus {
  const isWorse = MOST_SEVERE_FIRST.indexOf(twin.is) < MOST_SEVERE_FIRST.indexOf(twin.was);
  const cannotBeLeftOut = twin.is === 'contains' || twin.is === 'may_contain';
  return isWorse && (own === 'free' || cannotBeLeftOut) ? withoutPromise(own) : own;
}

/** Free or removable, until new words such as "with walnuts" suggested otherwise. */
export function newlyInDoubt(before: Item, after: Item): Allergen[] {
  const promised = ALLERGENS.filter((allergen) => isPromise(statusOf(after, allergen)));
  const [was, now] = [wordsAbout(before), wordsAbout(after)];
  if (promised.length === 0 || was.join() === now.join()) return [];

  const known = new Set(hintsIn(was).map(({ word }) => word));
  const hints = {
    free: hintsIn(now),
    // To name what comes off is no reason to think that it cannot.
    removable: hintsIn(wordsAbout({ ...after, leaveOut: '' })),
  };
  return promised.filter((allergen) =>
    hints[statusOf(after, allergen) === 'free' ? 'free' : 'removable'].some(
      (hint) => hint.allergen === allergen && !known.has(hint.word),
    ),
  );
}
