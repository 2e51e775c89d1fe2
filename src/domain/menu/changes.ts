import { ALLERGENS, statusOf, type Allergen, type AllergenStatus } from './allergens.ts';
import { DETAILS, detailText, type Detail, type Item } from './item.ts';

/** An allergen's status, and for an unknown one what an imported file made of it. */
export type AllergenState =
  | { code: AllergenStatus | 'no_column' | 'in_doubt' | 'claimed_free' }
  /** The file's `words` could mean any allergen. */
  | { code: 'unsure'; words: string };

export type Change =
  | { allergen: Allergen; from: AllergenState; to: AllergenState }
  | { field: Detail | 'servedAt'; from: string; to: string }
  | { field: 'isPriority'; from: boolean; to: boolean };

/** What differs between two states of an item, allergens first. */
export function changesBetween(before: Item, after: Item): Change[] {
  const allergens = ALLERGENS.map((allergen) => ({
    allergen,
    from: stateOf(before, allergen),
    to: stateOf(after, allergen),
  })).filter(
    ({ from, to }) =>
      from.code !== to.code || (to.code === 'unsure' && before.unsureOf !== after.unsureOf),
  );
  const details = DETAILS.map((field) => ({
    field,
    from: detailText(before[field]),
    to: detailText(after[field]),
  })).filter(({ from, to }) => from !== to);
  return [...allergens, ...details];
}

function stateOf(item: Item, allergen: Allergen): AllergenState {
  const [status, reason] = [statusOf(item, allergen), item.doubts[allergen]];
  if (status !== 'unknown') return { code: status };
  if (reason === 'no_column') return { code: reason };
  if (reason === 'unsure') return { code: reason, words: item.unsureOf };
  if (reason) return { code: 'in_doubt' };
  return { code: item.claimedFree.includes(allergen) ? 'claimed_free' : status };
}
