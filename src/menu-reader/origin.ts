import type { WarningReason } from './remark.ts';

/** What a reading may be unsure of. `name` stands also for whether it is an item at all. */
export type CheckedField = 'name' | 'price' | 'allergens' | 'diets' | 'description' | 'dates';

/** Where an item was read, and what of it a manager should look at. */
export interface Origin {
  sheet?: string;
  lines: number[];
  needsCheck: CheckedField[];
}

/** What a warning puts in doubt, of the item on its line. */
export const DOUBTED_BY: Partial<Record<WarningReason['code'], CheckedField>> = {
  extra_cells: 'price',
  garbled_letters: 'name',
  not_a_size: 'price',
  not_an_addition: 'price',
  size_not_kept: 'price',
  sizes_not_named: 'price',
  not_a_price: 'price',
  not_a_date: 'dates',
  diet_not_known: 'diets',
  allergen_not_known: 'allergens',
};
