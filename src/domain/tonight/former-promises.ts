import { confirmableDiets, dietDoubts } from '../menu/diet-doubts.ts';
import { confirmable, reasonsToCheck } from '../menu/reasons-to-check.ts';
import type { Listing } from '../menu/served-items.ts';

/**
 * What a special was confirmed free of when it was last served, and may be again in one step. Whatever
 * is in doubt has to be chosen by itself. It takes the special with its own marks.
 */
export function formerPromises(special: Listing) {
  const { claimedFree, claimedDiets } = special;
  return {
    allergens: confirmable(special, reasonsToCheck(special)).filter((one) =>
      claimedFree.includes(one),
    ),
    diets: confirmableDiets(special, claimedDiets, dietDoubts(special, claimedDiets)),
  };
}
