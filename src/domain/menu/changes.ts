import { ALLERGEN_LABELS, ALLERGENS, STATUS_LABELS, statusOf, type Allergen } from './allergens.ts';
import { DETAIL_LABELS, DETAILS, detailText, type Item } from './item.ts';

export interface Change {
  label: string;
  from: string;
  to: string;
}

/** What differs between two states of an item, allergens first. */
export function changesBetween(before: Item, after: Item): Change[] {
  const allergens = ALLERGENS.map((allergen) => ({
    label: ALLERGEN_LABELS[allergen],
    from: standing(before, allergen),
    to: standing(after, allergen),
  }));
  const details = DETAILS.map((key) => ({
    label: DETAIL_LABELS[key],
    from: detailText(before[key]),
    to: detailText(after[key]),
  }));
  return [...allergens, ...details].filter(({ from, to }) => from !== to);
}

function standing(item: Item, allergen: Allergen): string {
  const [status, doubt] = [statusOf(item, allergen), item.doubts[allergen]];
  if (status !== 'unknown') return STATUS_LABELS[status];
  if (doubt === 'no_column') return 'Ask the kitchen (no column in the sheet)';
  if (doubt === 'unsure') return `Ask the kitchen, as the file says “${item.unsureOf}”`;
  if (doubt) return 'Ask the kitchen, as the file leaves it in doubt';
  const isWaiting = item.claimedFree.includes(allergen);
  return isWaiting ? 'Ask the kitchen, until you confirm it free' : STATUS_LABELS.unknown;
}
