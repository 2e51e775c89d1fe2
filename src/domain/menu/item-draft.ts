import { cleanLine } from '../text.ts';
import { allergensAfter, recipeOf } from './allergen-rules.ts';
import { ALLERGENS, isMarked, statusOf, type Allergens, type AllergenStatus } from './allergens.ts';
import { newlyInDoubt } from './ingredient-hints.ts';
import { toForm, type ItemForm } from './item-form.ts';
import { DETAILS, type Item } from './item.ts';

/** What a manager has changed so far. It is kept apart from the item, which a colleague may change. */
export interface Draft {
  typed: Partial<ItemForm>;
  marks: Allergens;
}

export const NO_EDITS: Draft = { typed: {}, marks: {} };

const WITHDRAWN: Partial<Record<AllergenStatus, AllergenStatus>> = {
  free: 'unknown',
  removable: 'contains',
};

export const formOf = (item: Item, { typed }: Draft): ItemForm => ({ ...toForm(item), ...typed });

function recipeIn(item: Item, draft: Draft) {
  const { ingredients, description } = formOf(item, draft);
  return { ingredients: cleanLine(ingredients), description: cleanLine(description) };
}

/** What the manager vouched for was said of another recipe. */
export function withdrawn({ typed, marks }: Draft): Draft {
  const entries = Object.entries(marks).map(
    ([key, status]) => [key, WITHDRAWN[status] ?? status] as const,
  );
  return { typed, marks: Object.fromEntries(entries) };
}

export function withTyped(item: Item, draft: Draft, typed: Draft['typed']): Draft {
  const next = { ...draft, typed: { ...draft.typed, ...typed } };
  return recipeOf(recipeIn(item, next)) === recipeOf(recipeIn(item, draft))
    ? next
    : withdrawn(next);
}

/** Wheat has gluten, so marking it takes back a "free of gluten" that was chosen earlier. */
export function withMarks(draft: Draft, marks: Allergens): Draft {
  const earlier = { ...draft.marks };
  if (isMarked({ allergens: marks }, 'wheat') && earlier.gluten === 'free') delete earlier.gluten;
  return { ...draft, marks: { ...earlier, ...marks } };
}

/** The allergens that saving the draft would leave, and those that the manager vouches for in it. */
export function draftAllergens(item: Item, draft: Draft) {
  const recipe = recipeIn(item, draft);
  const standing = allergensAfter(item, { ...recipe, allergens: item.allergens });
  const { name, leaveOut } = formOf(item, draft);
  const reworded = { ...item, ...recipe, name, leaveOut, allergens: standing };
  for (const allergen of newlyInDoubt(item, reworded)) standing[allergen] = 'unknown';
  const gainsWheat = isMarked({ allergens: draft.marks }, 'wheat') && !isMarked(item, 'wheat');
  if (gainsWheat && standing.gluten === 'free') standing.gluten = 'unknown';
  const allergens = { ...standing, ...draft.marks };
  const keepsClaims = recipeOf(recipe) === recipeOf(item);
  return {
    allergens,
    claimedFree: item.claimedFree.filter((allergen) => keepsClaims && !allergens[allergen]),
    confirmed: Object.fromEntries(
      Object.entries(draft.marks).filter(([, status]) => WITHDRAWN[status]),
    ),
    lapsed: ALLERGENS.filter(
      (allergen) =>
        !draft.marks[allergen] && statusOf(item, allergen) !== statusOf({ allergens }, allergen),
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
