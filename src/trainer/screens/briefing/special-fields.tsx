import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { KINDS, type Detail } from '../../../domain/menu/item.ts';
import { isMarketPrice } from '../../../domain/menu/market-price.ts';
import { controlProps, Field, TextField } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import type { ItemEditing } from '../../ui/manager/use-item-edit.ts';
import { detailLabel, kindLabel } from '../../words/manager/details.ts';
import { NameClash } from './name-clash.tsx';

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
        lang={field.name === 'descriptionEs' ? 'es' : undefined}
        {...controlProps({ ...field, optional: true })}
        value={value}
        onChange={onChange}
      />
    </Field>
  );
}

export function SpecialFields({ id, ...details }: Props & { id: string }) {
  const { form, errors } = details;
  const [startsOpen] = useState(Boolean(form.ingredients || form.descriptionEs));
  const hasFault = Boolean(errors.ingredients ?? errors.descriptionEs);
  return (
    <>
      <TextField {...bound(details, 'name')} autoComplete="off" />
      <NameClash id={id} typed={form.name} />
      <div className="special-price">
        {/* A number pad has no letters for "MP". */}
        <TextField
          {...bound(details, 'price')}
          optional
          placeholder={t`24 or MP`}
          hint={isMarketPrice(form.price) ? t`At market price, staff see no price.` : undefined}
          autoComplete="off"
        />
      </div>
      <Lines {...bound(details, 'description')} hint={t`As the menu prints it.`} />
      <details className="disclosure" open={startsOpen || hasFault}>
        <summary>{t`More details`}</summary>
        <div className="stack">
          <Lines {...bound(details, 'ingredients')} />
          <Lines
            {...bound(details, 'descriptionEs')}
            hint={t`For staff who read the app in Spanish.`}
          />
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
