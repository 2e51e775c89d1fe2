import { useMemo } from 'react';
import { DETAILS, KINDS, type Detail } from '../../../../domain/menu/item.ts';
import { usualLabels } from '../../../../domain/menu/sizes.ts';
import type { ImportedItem } from '../../../../menu-reader/reading.ts';
import { formOf } from '../../../../menu-reader/review/typed-item.ts';
import { controlProps, Field, TextField } from '../../../../ui/field.tsx';
import { SelectField } from '../../../../ui/select-field.tsx';
import { SizeFields } from '../../../ui/manager/size-fields.tsx';
import { detailLabel, kindLabel } from '../../../words/manager/details.ts';
import { explainFault } from '../../../words/manager/faults.ts';
import { useReview } from './use-review.ts';

const ALWAYS_SHOWN: Detail[] = [
  'name',
  'price',
  'sizes',
  'additions',
  'description',
  'descriptionEs',
  'section',
  'kind',
];
const LONG: Detail[] = ['description', 'descriptionEs', 'ingredients', 'method', 'tableLine'];
const DAYS: Detail[] = ['startsOn', 'endsOn'];
const MOST_SUGGESTED = 100;

/** The usual details, and any other that the file gave. */
export function ItemFields({ item }: { item: ImportedItem }) {
  const { rows, kind, typed, type, faults } = useReview();
  const saved = formOf(item, kind);
  const form = { ...saved, ...typed.form };
  const sections = useMemo(
    () => [...new Set(rows.flatMap((row) => (row.is === 'item' && row.item.section) || []))],
    [rows],
  );
  const set = (key: Detail, value: string) =>
    type({ ...typed, form: { ...typed.form, [key]: value } });
  const errorOf = (key: Detail) => faults[key] && explainFault(faults[key]);
  const fieldFor = (key: Detail) => ({
    name: `row-${key}`,
    label: detailLabel(key),
    error: errorOf(key),
  });
  const control = (key: Detail) => ({
    value: form[key],
    autoComplete: 'off',
    required: key === 'name',
    onChange: ({ target }: { target: { value: string } }) => set(key, target.value),
  });
  const sizeFields = (key: 'sizes' | 'additions') => ({
    name: key,
    value: form[key],
    error: errorOf(key),
    onChange: (value: string) => set(key, value),
  });
  const others = DETAILS.filter((key) => saved[key] && !ALWAYS_SHOWN.includes(key));

  function fieldOf(key: Detail) {
    const field = fieldFor(key);
    return LONG.includes(key) ? (
      <Field key={key} {...field}>
        <textarea
          className="input"
          rows={2}
          lang={key === 'descriptionEs' ? 'es' : undefined}
          {...controlProps(field)}
          {...control(key)}
        />
      </Field>
    ) : (
      <TextField
        key={key}
        {...field}
        {...control(key)}
        type={DAYS.includes(key) ? 'date' : 'text'}
      />
    );
  }

  return (
    <div className="item-fields">
      <div className={form.sizes ? undefined : 'name-and-price'}>
        <TextField {...fieldFor('name')} {...control('name')} />
        {!form.sizes && (
          <TextField {...fieldFor('price')} {...control('price')} inputMode="decimal" />
        )}
      </div>
      <div className={form.sizes ? undefined : 'no-sizes'}>
        <SizeFields
          {...sizeFields('sizes')}
          firstRows={form.price ? [{ label: usualLabels(form.kind).price, price: form.price }] : []}
        />
      </div>
      {saved.additions && <SizeFields {...sizeFields('additions')} />}
      {fieldOf('description')}
      {fieldOf('descriptionEs')}
      <div className="field-pairs">
        <TextField {...fieldFor('section')} {...control('section')} list="review-sections" />
        <SelectField
          {...fieldFor('kind')}
          {...control('kind')}
          options={KINDS.map((one) => [one, kindLabel(one)])}
        />
        {others.map(fieldOf)}
      </div>
      <datalist id="review-sections">
        {sections.slice(0, MOST_SUGGESTED).map((section) => (
          <option key={section} value={section} />
        ))}
      </datalist>
    </div>
  );
}
