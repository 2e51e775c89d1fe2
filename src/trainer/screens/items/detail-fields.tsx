import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import type { FieldErrors } from '../../../domain/form-fields.ts';
import type { ItemForm } from '../../../domain/menu/item-form.ts';
import { KINDS, type Detail } from '../../../domain/menu/item.ts';
import { PRICE_FIELDS, usualLabels } from '../../../domain/menu/sizes.ts';
import { controlProps, Field, TextField } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { detailLabel, kindLabel } from '../../words/manager/details.ts';
import { SizeFields } from '../../ui/manager/size-fields.tsx';

interface Props {
  form: ItemForm;
  errors: FieldErrors;
  onType: (typed: Partial<ItemForm>) => void;
  /** Stands under the Spanish description. */
  aboutSpanish?: ReactNode;
}

const WINE_DETAILS: Detail[] = [
  'producer',
  'grapes',
  'region',
  'country',
  'vintage',
  'style',
  'bin',
];
const DRINK_DETAILS: Detail[] = ['glassware', 'garnish'];

export function DetailFields({ form, errors, onType, aboutSpanish }: Props) {
  const { items } = useRestaurant().workspace;
  const isWine = form.kind === 'wine';
  const isDrink = form.kind === 'drink';
  const distinct = (texts: string[]) => [...new Set(texts)].filter(Boolean);

  const bound = (name: Detail) => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) => onType({ [name]: target.value }),
  });
  const labelled = (name: Detail) => ({ name, label: detailLabel(name), error: errors[name] });
  const line = (name: Detail, extra: Partial<ComponentProps<typeof TextField>> = {}) => (
    <TextField
      key={name}
      {...labelled(name)}
      {...bound(name)}
      required={false}
      autoComplete="off"
      {...extra}
    />
  );
  const lines = (name: Detail, extra: { label?: string; hint?: string } = {}) => {
    const field = { ...labelled(name), ...extra };
    return (
      <Field {...field}>
        <textarea
          className="input"
          rows={2}
          lang={name === 'descriptionEs' ? 'es' : undefined}
          {...controlProps(field)}
          required={false}
          {...bound(name)}
        />
      </Field>
    );
  };
  // What another kind left in a field stays in sight, so that it can be cleared.
  const shown = (details: Detail[], usual: boolean) =>
    details.filter((name) => usual || form[name]);
  const prices = form.sizes
    ? []
    : [...shown(['price'], !isWine), ...shown(['glassPrice', 'bottlePrice'], isWine)];
  const pricesAsSizes = PRICE_FIELDS.filter((name) => form[name]).map((name) => ({
    label: usualLabels(form.kind)[name],
    price: form[name],
  }));

  return (
    <>
      {line('name', { required: true })}
      <div className="field-grid pair">
        <SelectField
          {...labelled('kind')}
          {...bound('kind')}
          options={KINDS.map((kind) => [kind, kindLabel(kind)])}
        />
        {line('section', { list: 'sections' })}
        {prices.map((name) => line(name, { inputMode: 'decimal' }))}
        {shown(WINE_DETAILS, isWine).map((name) =>
          line(name, name === 'vintage' ? { placeholder: t`2021 or NV` } : {}),
        )}
        {shown(DRINK_DETAILS, isDrink).map((name) => line(name))}
        {line('pronunciation')}
      </div>
      <SizeFields
        name="sizes"
        value={form.sizes}
        firstRows={pricesAsSizes}
        error={errors.sizes}
        onChange={(sizes) => onType({ sizes })}
      />
      {shown(['additions'], !isWine).length > 0 && (
        <SizeFields
          name="additions"
          value={form.additions}
          error={errors.additions}
          onChange={(additions) => onType({ additions })}
        />
      )}
      <datalist id="sections">
        {distinct(items.map(({ section }) => section)).map((section) => (
          <option key={section} value={section} />
        ))}
      </datalist>
      {lines('description', {
        hint: t`As the menu prints it.`,
        ...(isWine && { label: t`Tasting notes` }),
      })}
      {lines('descriptionEs', { hint: t`For staff who read the app in Spanish.` })}
      {aboutSpanish}
      {shown(['ingredients'], !isWine).length > 0 &&
        lines('ingredients', { hint: t`Separate them with commas, or put one on each line.` })}
      {shown(['method'], isDrink).length > 0 && lines('method')}
      {shown(['leaveOut'], !isWine).map((name) =>
        line(name, { hint: t`For an allergen that is removable. Gluten: croutons.` }),
      )}
      {lines('tableLine')}
      <div className="field-grid">
        {line('pairings', { placeholder: t`Chablis; Sancerre` })}
        <SelectField
          name="add-pairing"
          label={t`Add a pairing from the menu`}
          required={false}
          value=""
          options={[
            ['', t`Choose…`],
            ...distinct(
              items
                .filter(({ kind }) => (kind === 'dish') !== (form.kind === 'dish'))
                .map(({ name }) => name),
            ).map((name): [string, string] => [name, name]),
          ]}
          onChange={({ target }) =>
            onType({ pairings: [form.pairings, target.value].filter(Boolean).join('; ') })
          }
        />
      </div>
      <div className="field-grid pair">
        {line('startsOn', { type: 'date' })}
        {line('endsOn', { type: 'date' })}
      </div>
      <p className="small">{t`Give a seasonal item its dates. Only the name is required.`}</p>
    </>
  );
}
