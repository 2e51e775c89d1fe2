import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { componentFaults } from '../../../domain/menu/component-form.ts';
import type { Component } from '../../../domain/menu/component.ts';
import { withdrawn, withHeld, withMarks, withTyped } from '../../../domain/menu/item-draft.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { controlProps, Field, TextField } from '../../../ui/field.tsx';
import { saveComponent } from '../../api/components.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useLeaveWarning } from '../../ui/leave-warning.ts';
import { DishesTouched, TouchedCount } from '../../ui/manager/dishes-touched.tsx';
import { OwnMarks } from '../../ui/manager/own-marks.tsx';
import { PartsField } from '../../ui/manager/parts-field.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { Withdrawal, WithdrawnCount } from '../../ui/manager/withdrawal.tsx';
import { explainFaults } from '../../words/manager/faults.ts';
import { HoldingDishes } from './holding-dishes.tsx';
import { PassedOn } from './passed-on.tsx';
import { useComponentDraft } from './use-component-draft.ts';

interface Props {
  latest: Component;
  isDeleted: boolean;
  offered: string | null;
  onSaved: () => void;
}

export function ComponentEditor({ latest, isDeleted, offered, onSaved }: Props) {
  const { restaurant } = useRestaurant();
  // As the manager saw it. A colleague's change comes in only once they are told of it.
  const [component, setComponent] = useState(latest);
  const [refusals, setRefusals] = useState(0);
  const editing = useComponentDraft(component, offered);
  const { saved, draft, setDraft, form, shown, vouching, touched } = editing;
  const faults = explainFaults(componentFaults(shown));
  const errors = refusals > 0 ? Object.fromEntries(faults) : {};
  const forgottenCount = editing.forgotten.length;
  const isRecipe = component.kind === 'recipe';

  const save = useMutation({
    mutationFn: () =>
      change(
        saveComponent({
          restaurantId: restaurant.id,
          before: component,
          after: shown,
          ...editing.edits,
          ...vouching,
        }),
      ),
    onSuccess: onSaved,
  });
  if ((save.isError || isDeleted) && latest.version !== component.version) {
    setComponent(latest);
    setDraft(withdrawn(draft));
  }
  useLeaveWarning(editing.isChanged);

  const bound = (name: 'name' | 'ingredients') => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setDraft(withTyped(saved, draft, { [name]: target.value })),
  });
  const ingredients = {
    name: 'ingredients',
    label: isRecipe ? t`Ingredients` : t`Its oil or water`,
    hint: isRecipe
      ? t`Separate them with commas, or put one on each line.`
      : t`Mark below what that holds, and anything cooked in it that is on no menu. The dishes are added for you.`,
    error: errors.ingredients,
  };

  return (
    <form
      className="stack form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (faults.length > 0) setRefusals(refusals + 1);
        else if (!save.isPending) save.mutate();
      }}
    >
      <ErrorSummary errors={errors} refusals={refusals} />
      <fieldset className="stack editor-fields" disabled={save.isPending}>
        <TextField
          name="name"
          label={t`Name`}
          error={errors.name}
          autoComplete="off"
          placeholder={isRecipe ? t`Aioli` : t`Fryer`}
          {...bound('name')}
        />
        <Field {...ingredients}>
          <textarea
            className="input"
            rows={2}
            {...controlProps(ingredients)}
            required={false}
            {...bound('ingredients')}
          />
        </Field>
        {!isRecipe && component.version > 0 && <PassedOn equipment={component} />}
        <Withdrawal
          lapsed={editing.lapsed}
          canKeepPromises={editing.canKeepPromises}
          isWordingOnly={vouching.isWordingOnly}
          onWordingOnly={(isWordingOnly) => setDraft({ ...draft, isWordingOnly })}
        />
        <OwnMarks
          item={shown}
          toCheck={editing.toCheck}
          isComponent
          onMark={(marks) => setDraft(withMarks(saved, draft, marks))}
        />
        {isRecipe && (
          <PartsField holder={shown} onChange={(held) => setDraft(withHeld(saved, draft, held))} />
        )}
        <HoldingDishes component={component} held={shown.held} {...editing.holders} />
        <DishesTouched touched={touched} />
      </fieldset>
      <div className="stack save-bar editor-bar">
        {isDeleted && (
          <p role="alert" className="notice">
            {t`This component was deleted while you had it open. Saving adds it back.`}
          </p>
        )}
        {forgottenCount > 0 && (
          <p role="status" className="small">
            <Trans>
              <a href="#holders">
                <Plural
                  value={forgottenCount}
                  one="# dish or recipe names it"
                  other="# dishes or recipes name it"
                />
              </a>{' '}
              without listing it, and will read “ask the kitchen” for what changes.
            </Trans>
          </p>
        )}
        <SaveFailure error={save.error} />
        <div className="cluster">
          <button type="submit" className="button" aria-disabled={save.isPending || undefined}>
            {save.isPending ? t`Saving…` : t`Save`}
          </button>
          <div className="bar-notes">
            <WithdrawnCount lapsed={editing.lapsed} />
            <TouchedCount touched={touched} />
          </div>
        </div>
      </div>
    </form>
  );
}
