import { isPromise } from './allergen-rules.ts';
import { ALLERGENS } from './allergens.ts';
import { listedIn, statusFor, type Avoidance } from './diets.ts';
import { suggestedInSpanish } from './ingredient-hints.ts';
import type { Listing } from './served-items.ts';

/**
 * What a save must say of a new Spanish description, or the database withdraws every promise. A promise
 * that `after` still makes was made with those words in sight.
 */
export function spanishCheck(
  before: Listing | undefined,
  after: Listing,
): { spanish_suggests?: Avoidance[] } {
  const was = before ?? { ...after, descriptionEs: '' };
  if (after.descriptionEs === '' || after.descriptionEs === was.descriptionEs) return {};
  const open = [...ALLERGENS, ...listedIn(was.diets)].filter(
    (one) => !isPromise(statusFor(after, one)),
  );
  return { spanish_suggests: suggestedInSpanish(was, after, open) };
}
