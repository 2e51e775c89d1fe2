import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { contradictedByEdit } from '../../../domain/menu/contradictions.ts';
import {
  changesAnything,
  draftAllergens,
  formOf,
  NO_EDITS,
  withdrawn,
  withMarks,
  withTyped,
} from '../../../domain/menu/item-draft.ts';
import { checkItemForm } from '../../../domain/menu/item-form.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { saveItem, saveItems, type MenuItem } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useLeaveWarning } from '../../ui/leave-warning.ts';
import { itemsServedWith, Namesakes, useNamesakes } from '../../ui/manager/namesakes.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { explainFaults } from '../../words/manager/faults.ts';
import { AllergenMarks } from './allergen-marks.tsx';
import { DetailFields } from './detail-fields.tsx';
import { Withdrawal } from './withdrawal.tsx';

interface Props {
  latest: MenuItem;
  isDeleted: boolean;
  onSaved: () => void;
  onAddAnother?: (added: Item) => void;
}

export function ItemEditor({ latest, isDeleted, onSaved, onAddAnother }: Props) {
  // The item as the manager saw it. A colleague's change comes in only once they are told of it.
  const [item, setItem] = useState(latest);
  const [draft, setDraft] = useState(NO_EDITS);
  const [refusals, setRefusals] = useState(0);
  const form = formOf(item, draft);
  const checked = checkItemForm(form);
  const errors =
    refusals > 0 && !checked.ok ? Object.fromEntries(explainFaults(checked.faults)) : {};
  const { item: shown, toCheck, vouching, ...withdrawal } = draftAllergens(item, draft);
  const { allergens, claimedFree } = shown;

  const { workspace, restaurant } = useRestaurant();
  const hasMarks = Object.keys(draft.marks).length > 0;
  const served = hasMarks ? itemsServedWith(workspace, item.menuId, restaurant.id) : [];
  const namesakes = useNamesakes(contradictedByEdit(shown, draft.marks, served));

  const save = useMutation({
    mutationFn: (edited: MenuItem) =>
      change(saveItems(namesakes.withdrawals).then(() => saveItem(item, edited, vouching))),
  });
  if ((save.isError || isDeleted) && latest.version !== item.version) {
    setItem(latest);
    setDraft(withdrawn(draft));
  }

  useLeaveWarning(changesAnything(item, form, allergens));

  function submit(then: (saved: Item) => void) {
    if (!checked.ok) return setRefusals(refusals + 1);
    const edited = { ...item, ...checked.value, allergens, claimedFree };
    if (!save.isPending) save.mutate(edited, { onSuccess: () => then(edited) });
  }

  const namesakeCount = namesakes.withdrawals.length;
  const isOutdatedRefusal = isDeleted && save.variables?.version !== item.version;

  return (
    <form
      className="stack form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit(onSaved);
      }}
    >
      <ErrorSummary errors={errors} refusals={refusals} />
      <fieldset className="stack editor-fields" disabled={save.isPending}>
        <DetailFields
          form={form}
          errors={errors}
          onType={(typed) => setDraft(withTyped(item, draft, typed))}
        />
        <AllergenMarks
          item={shown}
          toCheck={toCheck}
          onMark={(marks) => setDraft(withMarks(item, draft, marks))}
        />
        <Namesakes {...namesakes} />
      </fieldset>
      <div className="stack save-bar">
        {isDeleted && (
          <p role="alert" className="notice">
            {t`This item was deleted while you had it open. Saving adds it back.`}
          </p>
        )}
        {namesakeCount > 0 && (
          <p role="status" className="small">
            <Trans>
              Saving also withdraws a promise from{' '}
              <a href="#namesakes">
                <Plural value={namesakeCount} one="# item" other="# items" /> of this name
              </a>
              .
            </Trans>
          </p>
        )}
        <Withdrawal
          {...withdrawal}
          isWordingOnly={vouching.isWordingOnly}
          onWordingOnly={(isWordingOnly) => save.isPending || setDraft({ ...draft, isWordingOnly })}
        />
        {!isOutdatedRefusal && <SaveFailure error={save.error} />}
        <div className="cluster">
          <button type="submit" className="button" aria-disabled={save.isPending || undefined}>
            {save.isPending ? t`Saving…` : t`Save`}
          </button>
          {onAddAnother && (
            <button type="button" className="button secondary" onClick={() => submit(onAddAnother)}>
              {t`Save and add another`}
            </button>
          )}
        </div>
      </div>
    </form>
  );
}
