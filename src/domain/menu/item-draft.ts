import { cleanLine } from '../text.ts';
import {
  allergensAfter,
  isPromise,
  isReworded,
  isUndoneByPair,
  makesPromises,
  withdrawing,
  WORDING,
  type Wording,
} from './allergen-rules.ts';
import {
  ALLERGENS,
  allergensThatAre,
  statusOf,
  type Allergen,
  type Allergens,
} from './allergens.ts';
import { reasonsToCheck, storedReasonsAfter } from './reasons-to-check.ts';
import { normalVintage } from './vintage.ts';
import { newlySuggested } from './ingredient-hints.ts';
import { toForm, type ItemForm } from './item-form.ts';
import { DETAILS, KINDS, type Item } from './item.ts';

/** What a manager has changed so far. It is kept apart from the item, which a colleague may change. */
export interface Draft {
  typed: Partial<ItemForm>;
  marks: Allergens;
  /** Marks that a later change took back. */
  undone: Allergen[];
  /** The manager's word that what is typed describes the same dish. */
  isWordingOnly: boolean;
}

export const NO_EDITS: Draft = { typed: {}, marks: {}, undone: [], isWordingOnly: false };

export const formOf = (item: Item, { typed }: Draft): ItemForm => ({ ...toForm(item), ...typed });

/** The item with the words that are on the screen. */
function asTyped(item: Item, draft: Draft): Item {
  const form = formOf(item, draft);
  const wording = Object.fromEntries(WORDING.map((key) => [key, cleanLine(form[key])])) as Wording;
  const kind = KINDS.find((one) => one === form.kind) ?? item.kind;
  return { ...item, ...wording, kind, vintage: normalVintage(wording.vintage) };
}

function undoing(draft: Draft, lapses: (allergen: Allergen) => boolean): Draft {
  const marks = withdrawing(draft.marks, lapses);
  const undone = ALLERGENS.filter((allergen) => marks[allergen] !== draft.marks[allergen]);
  return { ...draft, marks, undone: [...draft.undone, ...undone] };
}

/** What the manager vouched for was said of other words. */
export function withdrawn(draft: Draft, spared: Allergen[] = []): Draft {
  return { ...undoing(draft, (allergen) => !spared.includes(allergen)), isWordingOnly: false };
}

export function withTyped(item: Item, draft: Draft, typed: Draft['typed']): Draft {
  const next = { ...draft, typed: { ...draft.typed, ...typed } };
  const [was, is] = [asTyped(item, draft), asTyped(item, next)];
  if (isReworded(was, { ...is, leaveOut: was.leaveOut })) return withdrawn(next);
  // Saying what comes off is the second half of choosing removable.
  const justChosen = allergensThatAre('removable', { allergens: draft.marks });
  return was.leaveOut === is.leaveOut ? next : withdrawn(next, justChosen);
}

export function withMarks(item: Item, draft: Draft, marks: Allergens): Draft {
  const shown = draftAllergens(item, draft).item.allergens;
  const earlier = undoing(draft, (allergen) =>
    isUndoneByPair(allergen, shown, { ...shown, ...marks }),
  );
  const undone = earlier.undone.filter((allergen) => !marks[allergen]);
  return { ...earlier, marks: { ...earlier.marks, ...marks }, undone };
}

/** The item as saving the draft would leave its allergens, and what the manager vouches for in it. */
export function draftAllergens(saved: Item, draft: Draft) {
  const typed = asTyped(saved, draft);
  const canKeepPromises = isReworded(saved, typed) && makesPromises(saved);
  const isWordingOnly = canKeepPromises && draft.isWordingOnly;

  const suggested = newlySuggested(saved, typed);
  const kept = withdrawing(saved.allergens, (allergen) => suggested.includes(allergen));
  const stated = { ...typed, allergens: { ...kept, ...draft.marks } };
  const allergens = { ...allergensAfter(saved, stated, isWordingOnly), ...draft.marks };
  const keepsClaims = isWordingOnly || !isReworded(saved, typed);
  const claimedFree = keepsClaims ? saved.claimedFree : [];
  const toCheck = reasonsToCheck({
    ...typed,
    allergens,
    claimedFree,
    doubts: storedReasonsAfter(saved, allergens),
  });

  return {
    item: {
      ...typed,
      allergens,
      claimedFree: claimedFree.filter((one) => statusOf({ allergens }, one) === 'unknown'),
    },
    toCheck,
    canKeepPromises,
    vouching: {
      confirmed: Object.fromEntries(
        Object.entries(draft.marks).filter(([, status]) => isPromise(status)),
      ),
      despite: allergensThatAre('free', { allergens: draft.marks }).filter((one) =>
        toCheck.has(one),
      ),
      isWordingOnly,
    },
    lapsed: ALLERGENS.filter((allergen) =>
      draft.marks[allergen]
        ? draft.undone.includes(allergen)
        : saved.allergens[allergen] !== allergens[allergen],
    ),
  };
}

/** A change that was undone is no change. */
export function changesAnything(item: Item, form: ItemForm, allergens: Allergens): boolean {
  const saved = toForm(item);
  return (
    DETAILS.some((key) => form[key] !== saved[key]) ||
    ALLERGENS.some((allergen) => statusOf({ allergens }, allergen) !== statusOf(item, allergen))
  );
}
