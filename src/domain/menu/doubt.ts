// The one guard on confirming. Whatever confirms several allergens at once takes them from
// `confirmable`, and the database refuses a sweep that takes in a stored doubt.
import { PAIRED_ALLERGENS } from './allergen-rules.ts';
import {
  allergenName,
  ALLERGENS,
  allergensThatAre,
  isMarked,
  type Allergen,
  type Allergens,
} from './allergens.ts';
import { allergenWarnings } from './ingredient-hints.ts';
import type { Doubts, Item, StoredDoubt } from './item.ts';

export interface Doubt {
  reason: StoredDoubt | 'word' | 'wine';
  /** A sentence for the manager. */
  why: string;
}

/** What speaks against calling the item free, for each allergen that is not marked. */
export function doubtsAbout(item: Item, hints = allergenWarnings(item)): Map<Allergen, Doubt> {
  const words = new Map(hints.map(({ allergen, word }) => [allergen, word]));

  function reasonFor(allergen: Allergen): Doubt['reason'] | undefined {
    const [stored, twin] = [item.doubts[allergen], PAIRED_ALLERGENS[allergen]];
    if (item.kind === 'wine' && allergen === 'sulphites') return 'wine';
    if (words.has(allergen)) return 'word';
    if (stored && stored !== 'no_column') return stored;
    // A file that calls one of the pair free has told them apart.
    const isToldApart = item.claimedFree.includes(allergen);
    return twin && (isMarked(item, twin) || words.has(twin)) && !isToldApart ? 'twin' : stored;
  }

  function explain(allergen: Allergen, reason: Doubt['reason']): string {
    const name = allergenName(allergen);
    return {
      word: `“${words.get(allergen)}” suggests ${name}.`,
      wine: 'Nearly every wine has sulphites.',
      unsure: `The imported file said “${item.unsureOf}”.`,
      unanswered: 'The imported file did not rule this out.',
      suggested: `A note in the imported file suggests ${name}.`,
      twin: `A warning of ${allergenName(PAIRED_ALLERGENS[allergen] ?? allergen)} often means ${name} too.`,
      namesake: `A dish of a like name was marked for ${name}.`,
      no_column: 'The imported sheet had no column for this.',
    }[reason];
  }

  return new Map(
    ALLERGENS.flatMap((allergen) => {
      const reason = isMarked(item, allergen) ? undefined : reasonFor(allergen);
      return reason ? [[allergen, { reason, why: explain(allergen, reason) }] as const] : [];
    }),
  );
}

/** What a file said of the whole item, such as "Daily Feature", stands again once a free lapses. */
export function storedDoubtsAfter(was: Item, allergens: Allergens): Doubts {
  const lapsed = allergensThatAre('free', was).filter(
    (one) => was.unsureOf && allergens[one] !== 'free',
  );
  return { ...was.doubts, ...Object.fromEntries(lapsed.map((one) => [one, 'unsure'] as const)) };
}

/** The unknown allergens that may be confirmed free together. Any other must be chosen by itself. */
export function confirmable(item: Item, doubts: Map<Allergen, Doubt>, despite?: 'no_column') {
  return allergensThatAre('unknown', item).filter((allergen) =>
    [undefined, despite].some((reason) => doubts.get(allergen)?.reason === reason),
  );
}
