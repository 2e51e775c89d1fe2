/** The US nine, plus gluten, celery, lupin, molluscs, mustard and sulphites. */
export const ALLERGENS = [
  'milk',
  'eggs',
  'fish',
  'crustaceans',
  'molluscs',
  'tree_nuts',
  'peanuts',
  'wheat',
  'gluten',
  'soy',
  'sesame',
  'celery',
  'lupin',
  'mustard',
  'sulphites',
] as const;

export type Allergen = (typeof ALLERGENS)[number];

/** As a menu's CSV and a stored note on what to leave out write them, in every language. */
export const ALLERGEN_LABELS: Record<Allergen, string> = {
  milk: 'Milk',
  eggs: 'Eggs',
  fish: 'Fish',
  crustaceans: 'Crustaceans',
  molluscs: 'Molluscs',
  tree_nuts: 'Tree nuts',
  peanuts: 'Peanuts',
  wheat: 'Wheat',
  gluten: 'Gluten',
  soy: 'Soy',
  sesame: 'Sesame',
  celery: 'Celery',
  lupin: 'Lupin',
  mustard: 'Mustard',
  sulphites: 'Sulphites',
};

export const MOST_SEVERE_FIRST = [
  'contains',
  'may_contain',
  'removable',
  'unknown',
  'free',
] as const;

export type AllergenStatus = (typeof MOST_SEVERE_FIRST)[number];

/** An allergen that is not listed is unknown. */
export type Allergens = Partial<Record<Allergen, AllergenStatus>>;

export function statusOf(item: { allergens: Allergens }, allergen: Allergen): AllergenStatus {
  return item.allergens[allergen] ?? 'unknown';
}

/** It is in the item, or may be. */
export function isMarked(item: { allergens: Allergens }, allergen: Allergen): boolean {
  return !['unknown', 'free'].includes(statusOf(item, allergen));
}

export function allergensThatAre(status: AllergenStatus, item: { allergens: Allergens }) {
  return ALLERGENS.filter((allergen) => statusOf(item, allergen) === status);
}

/** What two statements about one allergen in one dish add up to. */
export function mostSevere(a: AllergenStatus, b: AllergenStatus): AllergenStatus {
  const both = [a, b];
  // It is in the dish, and leaving it out would not undo the cross-contact.
  if (both.includes('removable') && both.includes('may_contain')) return 'contains';
  return MOST_SEVERE_FIRST.find((status) => both.includes(status)) ?? 'unknown';
}
