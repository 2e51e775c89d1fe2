import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { KINDS, type Detail } from '../../../domain/menu/item.ts';
import { controlProps, Field, TextField } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import type { ItemEditing } from '../../ui/manager/use-item-edit.ts';
import { detailLabel, kindLabel } from '../../words/manager/details.ts';

type Props = ItemEditing['details'];

function bound({ form, errors, onType }: Props, name: Detail) {
  return {
    name,
    label: detailLabel(name),
    error: errors[name],
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) => onType({ [name]: target.value }),
  };
}

function Lines({ value, onChange, ...field }: ReturnType<typeof bound> & { hint?: string }) {
  return (
    <Field {...field} optional>
      <textarea
        className="input"
        rows={2}
        {...controlProps({ ...field, optional: true })}
        value={value}
        onChange={onChange}
      />
    </Field>
  );
}

export function SpecialFields(details: Props) {
  const { form, errors } = details;
  const [startsOpen] = useState(Boolean(form.ingredients || form.descriptionEs));
  const hasFault = Boolean(errors.ingredients ?? errors.descriptionEs);
  return (
    <>
      <div className="name-and-price">
        <TextField {...bound(details, 'name')} autoComplete="off" />
        <TextField
          {...bound(details, 'price')}
          required={false}
          inputMode="decimal"
          autoComplete="off"
        />
      </div>
      <Lines {...bound(details, 'description')} />
      <details className="disclosure" open={startsOpen || hasFault}>
        <summary>{t`More details`}</summary>
        <div className="stack">
          <Lines {...bound(details, 'ingredients')} />
          <Lines {...bound(details, 'descriptionEs')} />
          <SelectField
            {...bound(details, 'kind')}
            options={KINDS.map((kind) => [kind, kindLabel(kind)])}
          />
        </div>
      </details>
    </>
  );
}

export function LeaveOutField(details: Props) {
  return (
    <TextField
      {...bound(details, 'leaveOut')}
      hint={t`For an allergen that is removable. Gluten: croutons.`}
      required={false}
      autoComplete="off"
    />
  );
}
