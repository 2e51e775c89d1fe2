import { t } from '@lingui/core/macro';
import {
  allergensThatAre,
  type Allergen,
  type Allergens,
  type AllergenStatus,
} from '../../domain/menu/allergens.ts';
import { enumerated } from './format.ts';

const ALLERGENS: Record<Allergen, () => string> = {
  milk: () => t`Milk`,
  eggs: () => t`Eggs`,
  fish: () => t`Fish`,
  crustaceans: () => t`Crustaceans`,
  molluscs: () => t`Molluscs`,
  tree_nuts: () => t`Tree nuts`,
  peanuts: () => t`Peanuts`,
  wheat: () => t`Wheat`,
  gluten: () => t`Gluten`,
  soy: () => t`Soy`,
  sesame: () => t`Sesame`,
  celery: () => t`Celery`,
  lupin: () => t`Lupin`,
  mustard: () => t`Mustard`,
  sulphites: () => t`Sulphites`,
};

const STATUSES: Record<AllergenStatus, () => string> = {
  contains: () => t`Contains`,
  may_contain: () => t`May contain`,
  removable: () => t`Removable`,
  unknown: () => t`Ask the kitchen`,
  free: () => t({ message: 'Free', comment: 'Free of an allergen, not free of charge.' }),
};

export const allergenLabel = (allergen: Allergen) => ALLERGENS[allergen]();

/** As it stands in a sentence. */
export const allergenName = (allergen: Allergen) => allergenLabel(allergen).toLowerCase();

export const statusLabel = (status: AllergenStatus) => STATUSES[status]();

/** "Contains milk, eggs. Removable: sesame." It says nothing of what is unknown or free. */
export function allergenSummary(allergens: Allergens): string {
  const named = (status: AllergenStatus) =>
    enumerated(allergensThatAre(status, { allergens }).map(allergenName));
  const contained = named('contains');
  const possible = named('may_contain');
  const removable = named('removable');
  return [
    contained && t`Contains ${contained}.`,
    possible && t`May contain ${possible}.`,
    removable && t`Removable: ${removable}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
