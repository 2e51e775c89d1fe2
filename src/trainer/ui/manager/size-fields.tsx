import { t } from '@lingui/core/macro';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { checkSizeRow, rowsIn, rowsText, type SizeRow } from '../../../domain/menu/size-rows.ts';
import { describedBy, FieldError, FieldHint, fieldId } from '../../../ui/field.tsx';
import { detailLabel } from '../../words/manager/details.ts';
import '../styles/sizes.css';

interface Props {
  name: 'sizes' | 'additions';
  value: string;
  /** What the first press of the button starts from, such as the prices that are typed already. */
  firstRows?: SizeRow[];
  error?: string;
  onChange: (value: string) => void;
}

const WORDS = {
  sizes: (number: number) => ({
    hint: t`For more than one price: a cup and a bowl, or 125 ml and 175 ml.`,
    add: t`Add a size`,
    placeholder: t`Size`,
    label: t`Size ${number}`,
    price: t`Price of size ${number}`,
    remove: t`Remove size ${number}`,
  }),
  additions: (number: number) => ({
    hint: t`Paid extras. The allergens below do not speak for them.`,
    add: t`Add a paid extra`,
    placeholder: t`Extra`,
    label: t`Extra ${number}`,
    price: t`Price of extra ${number}`,
    remove: t`Remove extra ${number}`,
  }),
};

/** Any number of rows, each a name and a price. */
export function SizeFields({ name, value, firstRows = [], error, onChange }: Props) {
  const rows = rowsIn(value);
  const { hint, add, placeholder } = WORDS[name](0);
  const field = { name, label: detailLabel(name), hint, error };
  const faulty = rows.map((row) => Boolean(error && checkSizeRow(row).fault));
  const list = useRef<HTMLUListElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const setRows = (next: SizeRow[]) => onChange(rowsText(next));

  function addRow() {
    const next = [...(rows.length > 0 ? rows : firstRows), { label: '', price: '' }];
    flushSync(() => setRows(next));
    const unnamed = next.findIndex(({ label }) => !label);
    list.current?.children[unnamed]?.querySelector('input')?.focus();
  }

  function removeRow(index: number) {
    setRows(rows.toSpliced(index, 1));
    addButton.current?.focus();
  }

  return (
    <fieldset className="field sizes" aria-describedby={describedBy(field)}>
      <legend className="field-label">{field.label}</legend>
      <FieldHint {...field} />
      <ul ref={list} className="plain-list" hidden={rows.length === 0}>
        {rows.map((row, index) => {
          const words = WORDS[name](index + 1);
          const box = (key: keyof SizeRow) => ({
            className: 'input',
            autoComplete: 'off',
            'aria-label': words[key],
            'aria-invalid': faulty[index] || undefined,
            value: row[key],
            onChange: ({ target }: { target: { value: string } }) =>
              setRows(rows.with(index, { ...row, [key]: target.value })),
          });
          return (
            <li key={index}>
              <input
                id={index === Math.max(0, faulty.indexOf(true)) ? fieldId(name) : undefined}
                placeholder={placeholder}
                {...box('label')}
              />
              <input inputMode="decimal" placeholder={t`Price`} {...box('price')} />
              <button
                type="button"
                className="remove-size"
                aria-label={words.remove}
                onClick={() => removeRow(index)}
              >
                ×
              </button>
            </li>
          );
        })}
      </ul>
      <FieldError {...field} />
      <button ref={addButton} type="button" className="button secondary compact" onClick={addRow}>
        {add}
      </button>
    </fieldset>
  );
}
