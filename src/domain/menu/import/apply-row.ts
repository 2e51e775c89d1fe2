import type { Checked } from '../../form-fields.ts';
import { allergensAfter, recipeOf } from '../allergen-rules.ts';
import { ALLERGENS, isMarked, statusOf, TWINS, type Allergen } from '../allergens.ts';
import { newlyInDoubt } from '../ingredient-hints.ts';
import { checkItemForm, toForm } from '../item-form.ts';
import { DETAILS, detailText, type Detail, type Item } from '../item.ts';
import type { ImportedItem } from './reading.ts';

/** What a file speaks of in any row. About the rest it is silent, and silence changes nothing. */
export interface Coverage {
  details: Detail[];
  allergens: Allergen[];
}

export function coverageOf(rows: ImportedItem[]): Coverage {
  return {
    details: DETAILS.filter((key) => rows.some((row) => row[key] !== undefined)),
    allergens: ALLERGENS.filter((allergen) => rows.some((row) => row.allergens?.[allergen])),
  };
}

/** The item as the row leaves it. */
export function applyRow(
  item: Item,
  row: ImportedItem,
  coverage: Coverage,
  clearsUnmarked = false,
): Checked<Item> {
  const form = toForm(item);
  for (const key of coverage.details) form[key] = detailText(row[key]);
  const checked = checkItemForm({ ...form, kind: form.kind || item.kind });
  if (!checked.ok) return checked;

  const stated = { ...item.allergens };
  for (const allergen of coverage.allergens) {
    const cell = row.allergens?.[allergen];
    const isClaimed = row.claimedFree?.includes(allergen);
    if (cell && cell !== 'unknown') stated[allergen] = cell;
    // A confirmation outlasts a blank cell, and a file that agrees with it.
    else if (stated[allergen] === 'free')
      stated[allergen] = cell && !isClaimed ? 'unknown' : 'free';
    // A warning outlasts a file that only leaves it out.
    else if (isClaimed || clearsUnmarked || row.id) stated[allergen] = 'unknown';
  }
  const isNewlyMarked = (allergen?: Allergen) =>
    allergen && isMarked({ allergens: stated }, allergen) && !isMarked(item, allergen);
  const doubted = [
    ...newlyInDoubt(item, { ...item, ...checked.value }),
    ...ALLERGENS.filter((allergen) => row.isUnsure ?? isNewlyMarked(TWINS[allergen])),
  ];
  for (const allergen of doubted) {
    if (stated[allergen] === 'free') stated[allergen] = 'unknown';
  }
  const allergens = allergensAfter(item, { ...checked.value, allergens: stated });

  // An export writes a claim that still waits as unknown, which must not cancel it.
  const stillClaimed = (allergen: Allergen) =>
    item.claimedFree.includes(allergen) &&
    recipeOf(item) === recipeOf(checked.value) &&
    (row.id !== undefined || !coverage.allergens.includes(allergen));
  const claimedFree = ALLERGENS.filter(
    (allergen) =>
      statusOf({ allergens }, allergen) === 'unknown' &&
      (row.claimedFree?.includes(allergen) || stillClaimed(allergen)),
  );
  return { ok: true, value: { ...checked.value, id: item.id, allergens, claimedFree } };
}
