import { ALLERGENS, type Allergen } from '../../domain/menu/allergens.ts';
import type { Avoidance } from '../../domain/menu/diets.ts';
import { DETAILS, type Detail } from '../../domain/menu/item.ts';
import type { ImportedItem } from '../reading.ts';

/** What a file speaks of in any row. About the rest it is silent, and silence changes nothing. */
export interface Coverage {
  details: Detail[];
  allergens: Allergen[];
  /** The allergens that it has a column or a list for, even if no row marks them. */
  allergensWithColumn: Allergen[];
  /** What it calls any item free of, or fit for. It takes back such a claim where it does not repeat it. */
  claimed: Avoidance[];
  hasParts: boolean;
}

export function coverageOf(rows: ImportedItem[], allergensWithColumn: Allergen[]): Coverage {
  const claimed = new Set(
    rows.flatMap((row) => [...(row.claimedFree ?? []), ...(row.claimedDiets ?? [])]),
  );
  return {
    details: DETAILS.filter((key) => rows.some((row) => row[key] !== undefined)),
    allergens: ALLERGENS.filter((allergen) => rows.some((row) => row.allergens?.[allergen])),
    allergensWithColumn,
    // With "V" on some dishes, a menu says that the rest are not vegan either.
    claimed: claimed.has('vegetarian') ? [...claimed.add('vegan')] : [...claimed],
    hasParts: rows.some((row) => row.parts),
  };
}

/** For one corrected row. A description typed for it must not make blanks of all the others'. */
export function widenedBy(row: ImportedItem, file: Coverage): Coverage {
  return {
    ...file,
    details: DETAILS.filter((key) => row[key] !== undefined || file.details.includes(key)),
    allergens: ALLERGENS.filter((one) => row.allergens?.[one] ?? file.allergens.includes(one)),
  };
}
