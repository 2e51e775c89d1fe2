// What an exported menu writes beside its details and allergens, and the reader takes back. Programs
// read this English, so it is the same in every language and must not change.
import { ALLERGEN_LABELS, type AllergenStatus } from './allergens.ts';
import type { ComponentKind } from './component.ts';
import { isCommonDiet, isDiet, foodOf, type Avoidance, type CommonDiet } from './diets.ts';

export const PARTS_HEADING = 'Components';
export const OWN_MARKS_HEADING = 'Own marks';
export const CLAIMS_HEADING = 'Claims to confirm';
/** Filled only while a Spanish description is out of date. */
export const TRANSLATED_FROM_HEADING = 'Spanish was written for';
/** Stands before one of the restaurant's own avoidances. */
export const FOOD_HEADING = 'Avoided food: ';

export const OPTIONAL = '(can be left off)';
/** Between a dish's own mark and the status that its column shows: `Fish: free, shown as contains`. */
export const SHOWN_AS = ', shown as ';

export const COMPONENT_KIND_WORDS: Record<ComponentKind, string> = {
  recipe: 'component',
  equipment: 'equipment',
};

const DIET_LABELS: Record<CommonDiet, string> = {
  vegetarian: 'Vegetarian',
  vegan: 'Vegan',
  pork: 'Pork',
  alcohol: 'Alcohol',
};

const SUITING: Partial<Record<AllergenStatus, string>> = {
  free: 'suits',
  contains: 'does not suit',
  may_contain: 'may not suit',
};

export function headingOf(avoidance: Avoidance): string {
  if (!isDiet(avoidance)) return ALLERGEN_LABELS[avoidance];
  return isCommonDiet(avoidance) ? DIET_LABELS[avoidance] : FOOD_HEADING + foodOf(avoidance);
}

/** "Contains" under "Vegan" would mean nothing. */
export function statusWord(avoidance: Avoidance, status: AllergenStatus): string {
  const isWayOfEating = avoidance === 'vegetarian' || avoidance === 'vegan';
  return (isWayOfEating ? SUITING[status] : undefined) ?? status.replace('_', ' ');
}
