import type { Checked } from '../../form-fields.ts';
import { allergensAfter, recipeOf } from '../allergen-rules.ts';
import { ALLERGENS, statusOf, type Allergen } from '../allergens.ts';
import { besideTwin, newlyInDoubt, TWINS, withoutPromise } from '../doubt.ts';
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
  const kept = withoutDoubted(item, { ...item, ...checked.value, allergens: stated }, row);
  const allergens = allergensAfter(item, { ...checked.value, allergens: kept });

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

/** The statuses, less each free or removable that something else in the row speaks against. */
function withoutDoubted(before: Item, after: Item, row: ImportedItem): Item['allergens'] {
  // A sheet's recipe is not always stored, and counts all the same.
  const asWritten = {
    ...after,
    description: row.description ?? after.description,
    ingredients: row.ingredients ?? after.ingredients,
    leaveOut: row.leaveOut ?? after.leaveOut,
  };
  const doubted = row.isUnsure
    ? ALLERGENS
    : [...newlyInDoubt(before, asWritten), ...(row.doubted ?? [])];
  const isRestated = (allergen: Allergen) => row.allergens?.[allergen] === 'removable';
  const ownStatus = (allergen: Allergen) =>
    doubted.includes(allergen) && !isRestated(allergen)
      ? withoutPromise(statusOf(after, allergen))
      : statusOf(after, allergen);

  function settle(allergen: Allergen) {
    const twin = TWINS[allergen];
    if (!twin || isRestated(allergen)) return ownStatus(allergen);
    return besideTwin(ownStatus(allergen), { was: statusOf(before, twin), is: ownStatus(twin) });
  }
  return Object.fromEntries(ALLERGENS.map((allergen) => [allergen, settle(allergen)]));
}
