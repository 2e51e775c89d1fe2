import { t } from '@lingui/core/macro';
import type { Allergen } from '../../domain/menu/allergens.ts';

/** What follows "allergic". In Spanish each has an article of its own: a la leche, al huevo. */
export const TO_ALLERGEN: Record<Allergen, () => string> = {
  milk: () => t`to milk`,
  eggs: () => t`to eggs`,
  fish: () => t`to fish`,
  crustaceans: () => t`to crustaceans`,
  molluscs: () => t`to molluscs`,
  tree_nuts: () => t`to tree nuts`,
  peanuts: () => t`to peanuts`,
  wheat: () => t`to wheat`,
  gluten: () => t`to gluten`,
  soy: () => t`to soy`,
  sesame: () => t`to sesame`,
  celery: () => t`to celery`,
  lupin: () => t`to lupin`,
  mustard: () => t`to mustard`,
  sulphites: () => t`to sulphites`,
};
