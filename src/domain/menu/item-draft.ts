import {
  allergensAfter,
  dietsAfter,
  isPromise,
  isReworded,
  isUndoneByPair,
  makesPromises,
  withdrawing,
  WORDING,
  type Wording,
} from './allergen-rules.ts';
import { ALLERGENS, allergensThatAre } from './allergens.ts';
import type { Component, Held } from './component.ts';
import {
  isDiet,
  listedIn,
  marksOf,
  splitMarks,
  statusFor,
  type Avoidance,
  type Marks,
} from './diets.ts';
import { reasonsToCheck, storedReasonsAfter } from './reasons-to-check.ts';
import { normalVintage } from './vintage.ts';
import { withImpliedDiets } from './implied-diets.ts';
import { newlySuggested, suggestedInSpanish } from './ingredient-hints.ts';
import { toForm, type ItemForm } from './item-form.ts';
import { DETAILS, KINDS, type Item } from './item.ts';
import { lapsesWithout } from './kitchen-change.ts';
import type { Listing } from './served-items.ts';
import { isSpanishOutdated, translatedFromAfter } from './spanish-description.ts';
import { unlistedRecipesIn } from './unlisted.ts';
import { storedLine } from './typed-lines.ts';

/** What a manager has changed so far. It is kept apart from the item, which a colleague may change. */
export interface Draft {
  typed: Partial<ItemForm>;
  /** Its components, once they have been changed. */
  held?: Held[];
  marks: Marks;
  /** Marks that a later change took back. */
  undone: Avoidance[];
  /** The manager's word that what is typed describes the same dish. */
  isWordingOnly: boolean;
  /** Their word that the Spanish description holds for the description as it now is. */
  keepsSpanish?: boolean;
}

export const NO_EDITS: Draft = { typed: {}, marks: {}, undone: [], isWordingOnly: false };

export const formOf = (item: Item, { typed }: Draft): ItemForm => ({ ...toForm(item), ...typed });

/** The item with the words and the components that are on the screen. */
function asTyped(item: Listing, draft: Draft): Listing {
  const form = formOf(item, draft);
  const wording = Object.fromEntries(
    WORDING.map((key) => [key, storedLine(key, form[key])]),
  ) as Wording;
  const kind = KINDS.find((one) => one === form.kind) ?? item.kind;
  const { held } = draft;
  const parts = held && {
    held,
    parts: held.map(({ id }) => id),
    optionalParts: held.flatMap(({ id, isOptional }) => (isOptional ? id : [])),
  };
  const descriptionEs = storedLine('descriptionEs', form.descriptionEs);
  return {
    ...item,
    ...wording,
    ...parts,
    kind,
    descriptionEs,
    vintage: normalVintage(wording.vintage),
  };
}

function undoing(draft: Draft, lapses: (avoidance: Avoidance) => boolean): Draft {
  const marks = withdrawing(draft.marks, lapses);
  const undone = listedIn(marks).filter((one) => marks[one] !== draft.marks[one]);
  return { ...draft, marks, undone: [...draft.undone, ...undone] };
}

/** What the manager vouched for was said of other words. */
export function withdrawn(draft: Draft, spared: Avoidance[] = []): Draft {
  return { ...undoing(draft, (one) => !spared.includes(one)), isWordingOnly: false };
}

export function withTyped(item: Item, draft: Draft, typed: Draft['typed']): Draft {
  const next = { ...draft, typed: { ...draft.typed, ...typed } };
  const [was, is] = [asTyped(item, draft), asTyped(item, next)];
  if (was.description !== is.description) next.keepsSpanish = false;
  if (isReworded(was, { ...is, leaveOut: was.leaveOut })) return withdrawn(next);
  if (was.descriptionEs !== is.descriptionEs) {
    const suggested = suggestedInSpanish(was, is, listedIn(draft.marks));
    return undoing(next, (one) => suggested.includes(one));
  }
  // Saying what comes off is the second half of choosing removable.
  const justChosen = listedIn(draft.marks).filter((one) => draft.marks[one] === 'removable');
  return was.leaveOut === is.leaveOut ? next : withdrawn(next, justChosen);
}

const lapsesBetween = (was: Listing, is: Listing) =>
  lapsesWithout((was.held ?? []).filter(({ id }) => !is.parts.includes(id)));

export function withHeld(item: Listing, draft: Draft, held: Held[]): Draft {
  const next = { ...draft, held };
  return undoing(next, lapsesBetween(asTyped(item, draft), asTyped(item, next)));
}

export function withMarks(item: Listing, draft: Draft, marks: Marks): Draft {
  const shown = draftAllergens(item, draft).item.allergens;
  const earlier = undoing(
    draft,
    (one) => !isDiet(one) && isUndoneByPair(one, shown, { ...shown, ...marks }),
  );
  const undone = earlier.undone.filter((one) => !marks[one]);
  return { ...earlier, marks: { ...earlier.marks, ...marks }, undone };
}

/** The item as saving the draft would leave its own marks, and what the manager vouches for in it. */
export function draftAllergens(saved: Listing, draft: Draft, components: Component[] = []) {
  const written = asTyped(saved, draft);
  const typed = { ...written, unlisted: unlistedRecipesIn(written, components) };
  const canKeepPromises = isReworded(saved, typed) && makesPromises(saved);
  const isWordingOnly = canKeepPromises && draft.isWordingOnly;

  const suggested = newlySuggested({ ...saved, held: typed.held }, typed);
  const lapsesWithPart = lapsesBetween(saved, typed);
  const kept = withdrawing(marksOf(saved), (one) => suggested.includes(one) || lapsesWithPart(one));
  const stated = { ...typed, ...splitMarks({ ...kept, ...draft.marks }) };
  const marked = splitMarks({
    ...allergensAfter(saved, stated, isWordingOnly),
    ...dietsAfter(saved, stated, isWordingOnly),
    ...draft.marks,
  });
  const keepsClaims = isWordingOnly || !isReworded(saved, typed);
  const { claimedFree = [], claimedDiets = [] } = keepsClaims ? saved : {};
  const toCheck = reasonsToCheck({
    ...typed,
    ...marked,
    claimedFree,
    doubts: storedReasonsAfter(saved, marked.allergens),
  });
  const implied = withImpliedDiets(marked);
  // Once fish is marked, there is no vegetarian to confirm again.
  const isRuledOut = (one: Avoidance) => (implied[one] ?? 'unknown') !== statusFor(marked, one);
  const isOpen = (one: Avoidance) => statusFor(marked, one) === 'unknown';
  const translated = { ...typed, translatedFrom: translatedFromAfter(saved, typed, isWordingOnly) };

  return {
    item: {
      ...translated,
      ...marked,
      ...(draft.keepsSpanish && { translatedFrom: typed.description }),
      claimedFree: claimedFree.filter(isOpen),
      claimedDiets: claimedDiets.filter(isOpen),
    },
    toCheck,
    canKeepPromises,
    /** But for `keepsSpanish`. */
    isSpanishOutdated: isSpanishOutdated(translated),
    vouching: {
      confirmed: Object.fromEntries(
        Object.entries(draft.marks).filter(([, status]) => status && isPromise(status)),
      ),
      despite: allergensThatAre('free', { allergens: draft.marks }).filter((one) =>
        toCheck.has(one),
      ),
      isWordingOnly,
    },
    lapsed: [...ALLERGENS, ...listedIn(saved.diets, draft.marks).filter(isDiet)].filter((one) =>
      draft.marks[one]
        ? draft.undone.includes(one)
        : statusFor(saved, one) !== statusFor(marked, one) && !isRuledOut(one),
    ),
  };
}

/** A change that was undone is no change. */
export function changesAnything(item: Item, form: ItemForm, shown: Item): boolean {
  const saved = toForm(item);
  return (
    DETAILS.some((key) => form[key] !== saved[key]) ||
    item.translatedFrom !== shown.translatedFrom ||
    [item.parts, item.optionalParts].join(';') !== [shown.parts, shown.optionalParts].join(';') ||
    listedIn(marksOf(item), marksOf(shown)).some(
      (one) => statusFor(item, one) !== statusFor(shown, one),
    )
  );
}
