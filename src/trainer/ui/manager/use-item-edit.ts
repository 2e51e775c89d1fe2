import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { contradictedByEdit } from '../../../domain/menu/contradictions.ts';
import { splitMarks } from '../../../domain/menu/diets.ts';
import {
  changesAnything,
  draftAllergens,
  formOf,
  NO_EDITS,
  withdrawn,
  withHeld,
  withMarks,
  withTyped,
  type Draft,
} from '../../../domain/menu/item-draft.ts';
import type { Held } from '../../../domain/menu/component.ts';
import { checkItemForm } from '../../../domain/menu/item-form.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { dishesTouched } from '../../../domain/menu/kitchen-change.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import type { Workspace } from '../../../domain/team/workspace.ts';
import { saveItems, type MenuItem, type Vouching } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { explainFaults } from '../../words/manager/faults.ts';
import { useLeaveWarning } from '../leave-warning.ts';
import { itemsServedWith, useNamesakes } from './namesakes.tsx';

/** What staff will see of the dish, and the others that it changes through shared equipment. */
function withParts({ items, specials, components }: Workspace, item: Item, shown: Item) {
  if (item.parts.length + shown.parts.length === 0) return { neighbours: [] };
  const all = [...items, ...specials];
  const kitchen = {
    items: all.some(({ id }) => id === item.id) ? all : [...all, item],
    components,
  };
  const touched = dishesTouched(kitchen, [shown]);
  return {
    workedOut: touched.find((one) => one.item.id === item.id)?.marks,
    neighbours: touched.filter((one) => one.item.id !== item.id),
  };
}

interface Editing {
  /** With its own marks and its components. */
  latest: MenuItem & Listing;
  isDeleted?: boolean;
  /** Something beside the item is unsaved. */
  holdsMore?: boolean;
  store: (before: MenuItem, after: Item, vouching: Vouching) => Promise<void>;
}

/** An edit of a menu's item or a special, under the allergen rule. */
export function useItemEdit({ latest, isDeleted = false, holdsMore = false, store }: Editing) {
  // The item as the manager saw it. A colleague's change comes in only once they are told of it.
  const [item, setItem] = useState(latest);
  const [draft, setDraft] = useState(NO_EDITS);
  const [refusals, setRefusals] = useState(0);
  const form = formOf(item, draft);
  const checked = checkItemForm(form);
  const errors =
    refusals > 0 && !checked.ok ? Object.fromEntries(explainFaults(checked.faults)) : {};

  const { workspace, restaurant } = useRestaurant();
  const {
    item: shown,
    toCheck,
    vouching,
    isSpanishOutdated,
    ...withdrawal
  } = draftAllergens(item, draft, workspace.components);
  const hasMarks = Object.keys(draft.marks).length > 0;
  const served = hasMarks ? itemsServedWith(workspace, item.menuId, restaurant.id) : [];
  const namesakes = useNamesakes(
    contradictedByEdit(shown, splitMarks(draft.marks).allergens, served),
  );
  const { workedOut, neighbours } = withParts(workspace, item, shown);

  const save = useMutation({
    mutationFn: (edited: MenuItem) =>
      change(saveItems(namesakes.withdrawals).then(() => store(item, edited, vouching))),
  });
  if ((save.isError || isDeleted) && latest.version !== item.version) {
    setItem(latest);
    setDraft(withdrawn(draft));
  }

  useLeaveWarning(holdsMore || changesAnything(item, form, shown));

  const isOutdatedRefusal = isDeleted && save.variables?.version !== item.version;

  return {
    summary: { errors, refusals },
    details: {
      form,
      errors,
      onType: (typed: Draft['typed']) => setDraft(withTyped(item, draft, typed)),
    },
    outdatedSpanish: isSpanishOutdated && {
      earlier: item.translatedFrom,
      isKept: draft.keepsSpanish ?? false,
      onKeep: (keepsSpanish: boolean) => setDraft({ ...draft, keepsSpanish }),
    },
    parts: { holder: shown, onChange: (held: Held[]) => setDraft(withHeld(item, draft, held)) },
    marks: {
      item: shown,
      workedOut,
      toCheck,
      onMark: (marks: Draft['marks']) => setDraft(withMarks(item, draft, marks)),
    },
    withdrawal: {
      ...withdrawal,
      isWordingOnly: vouching.isWordingOnly,
      onWordingOnly: (isWordingOnly: boolean) => setDraft({ ...draft, isWordingOnly }),
    },
    namesakes,
    neighbours,
    isSaving: save.isPending,
    failure: isOutdatedRefusal ? null : save.error,
    submit(then: (saved: Item) => void) {
      if (!checked.ok) return setRefusals(refusals + 1);
      const edited = { ...item, ...shown, ...checked.value };
      if (!save.isPending) save.mutate(edited, { onSuccess: () => then(edited) });
    },
  };
}

export type ItemEditing = ReturnType<typeof useItemEdit>;
