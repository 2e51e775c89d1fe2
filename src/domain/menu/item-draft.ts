import { cleanLine } from '../text.ts';
import { allergensAfter, recipeOf } from './allergen-rules.ts';
import { ALLERGENS, isMarked, statusOf, type Allergens } from './allergens.ts';
import { besideTwin, isPromise, newlyInDoubt, withoutPromise } from './doubt.ts';
import { toForm, type ItemForm } from './item-form.ts';
import { DETAILS, type Item } from './item.ts';

/** What a manager has changed so far. It is kept apart from the item, which a colleague may change. */
export interface Draft {
  typed: Partial<ItemForm>;
  marks: Allergens;
  /** What had been typed when the marks were last chosen. */
  typedAtMarking: Partial<ItemForm>;
}

export const NO_EDITS: Draft = { typed: {}, marks: {}, typedAtMarking: {} };

export const formOf = (item: Item, { typed }: Draft): ItemForm => ({ ...toForm(item), ...typed });

function recipeIn(item: Item, draft: Draft) {
  const { ingredients, description } = formOf(item, draft);
  return { ingredients: cleanLine(ingredients), description: cleanLine(description) };
}

/** What the manager vouched for was said of another recipe. */
export function withdrawn(draft: Draft): Draft {
  const entries = Object.entries(draft.marks).map(
    ([key, status]) => [key, withoutPromise(status)] as const,
  );
  return { ...draft, marks: Object.fromEntries(entries) };
}

export function withTyped(item: Item, draft: Draft, typed: Draft['typed']): Draft {
  const next = { ...draft, typed: { ...draft.typed, ...typed } };
  return recipeOf(recipeIn(item, next)) === recipeOf(recipeIn(item, draft))
    ? next
    : withdrawn(next);
}

/** The statuses, less what the words typed since `earlier` put in doubt. */
function afterTyping(item: Item, earlier: Draft['typed'], draft: Draft, allergens: Allergens) {
  function worded(typed: Draft['typed']) {
    const { name, description, ingredients, leaveOut } = formOf(item, { ...draft, typed });
    return { ...item, name, description, ingredients, leaveOut, allergens };
  }
  const left = { ...allergens };
  for (const allergen of newlyInDoubt(worded(earlier), worded(draft.typed)))
    left[allergen] = withoutPromise(statusOf({ allergens }, allergen));
  return left;
}

/** Wheat has gluten, so marking it takes back what was said of gluten before. */
function afterMarking(item: Item, marks: Allergens, allergens: Allergens): Allergens {
  if (!allergens.gluten || !isMarked({ allergens: marks }, 'wheat')) return allergens;
  const wheat = { was: statusOf(item, 'wheat'), is: statusOf({ allergens: marks }, 'wheat') };
  return { ...allergens, gluten: besideTwin(allergens.gluten, wheat) };
}

const standingMarks = (item: Item, draft: Draft) =>
  afterTyping(item, draft.typedAtMarking, draft, draft.marks);

export function withMarks(item: Item, draft: Draft, marks: Allergens): Draft {
  const earlier = afterMarking(item, marks, standingMarks(item, draft));
  return { typed: draft.typed, typedAtMarking: draft.typed, marks: { ...earlier, ...marks } };
}

/** The allergens that saving the draft would leave, and those that the manager vouches for in it. */
export function draftAllergens(item: Item, draft: Draft) {
  const recipe = recipeIn(item, draft);
  const saved = allergensAfter(item, { ...recipe, allergens: item.allergens });
  const marks = standingMarks(item, draft);
  const allergens = { ...afterMarking(item, marks, afterTyping(item, {}, draft, saved)), ...marks };
  const keepsClaims = recipeOf(recipe) === recipeOf(item);
  return {
    allergens,
    claimedFree: item.claimedFree.filter((allergen) => keepsClaims && !allergens[allergen]),
    confirmed: Object.fromEntries(Object.entries(marks).filter(([, status]) => isPromise(status))),
    lapsed: ALLERGENS.filter(
      (allergen) =>
        (draft.marks[allergen] ?? statusOf(item, allergen)) !== statusOf({ allergens }, allergen),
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
