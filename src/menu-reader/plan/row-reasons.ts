import { PAIRED_ALLERGENS } from '../../domain/menu/allergen-rules.ts';
import { ALLERGENS, isMarked, type Allergen } from '../../domain/menu/allergens.ts';
import { wordsAbout } from '../../domain/menu/ingredient-hints.ts';
import { hintsIn } from '../../domain/menu/vocabulary/hints.ts';
import type { StoredReasons, Item, StoredReason } from '../../domain/menu/item.ts';
import type { ImportedItem } from '../reading.ts';

/** What one row gives reason to check, where the item's own words and marks would not show it. */
export function reasonsRaisedBy(row: ImportedItem, item: Item): StoredReasons {
  // A sheet's recipe is not always stored, and counts all the same.
  const unstored = (['description', 'descriptionEs', 'ingredients', 'leaveOut'] as const).filter(
    (key) => row[key] && row[key] !== item[key],
  );
  const named = (wording: Item) => hintsIn(wordsAbout(wording)).map(({ allergen }) => allergen);
  const asWritten = { ...item, ...Object.fromEntries(unstored.map((key) => [key, row[key]])) };
  const [written, kept] = unstored.length > 0 ? [named(asWritten), named(item)] : [[], []];

  function reasonFor(allergen: Allergen): StoredReason | undefined {
    if (row.isUnsure) return 'unsure';
    // To say so outright outweighs a word.
    if (row.allergens?.[allergen] === 'removable') return undefined;
    if (row.doubted?.includes(allergen)) return 'suggested';
    if (written.includes(allergen) && !kept.includes(allergen)) return 'suggested';
    return isUnanswered(row, allergen) ? 'unanswered' : undefined;
  }
  return reasonsOf(reasonFor);
}

/** The reasons to store, once the item's statuses are settled. Only an unknown allergen has one. */
export function reasonsAfter(
  item: Item,
  row: ImportedItem,
  raised: StoredReasons,
  allergensWithColumn: Allergen[],
): StoredReasons {
  function reasonFor(allergen: Allergen): StoredReason | undefined {
    const [earlier, paired] = [item.doubts[allergen], PAIRED_ALLERGENS[allergen]];
    if (item.allergens[allergen]) return undefined;
    if (raised[allergen] === 'unsure') return 'unsure';
    if (earlier && earlier !== 'no_column') return earlier;
    // What we exported says nothing that we did not know.
    if (raised[allergen] ?? row.id) return raised[allergen] ?? earlier;
    if (item.claimedFree.includes(allergen)) return undefined;
    if (paired && (raised[paired] ?? isMarked({ allergens: row.allergens ?? {} }, paired)))
      return 'twin';
    if (allergensWithColumn.length === 0) return earlier;
    return allergensWithColumn.includes(allergen) ? undefined : 'no_column';
  }
  return reasonsOf(reasonFor);
}

/** A cell such as "?", or "no" under "nut-free". An export writes every blank as unknown. */
function isUnanswered(row: ImportedItem, allergen: Allergen): boolean {
  return !row.id && row.allergens?.[allergen] === 'unknown' && !row.claimedFree?.includes(allergen);
}

function reasonsOf(reasonFor: (allergen: Allergen) => StoredReason | undefined): StoredReasons {
  const entries = ALLERGENS.map((allergen) => [allergen, reasonFor(allergen)] as const);
  return Object.fromEntries(entries.filter(([, reason]) => reason));
}
