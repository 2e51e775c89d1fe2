import type { ComponentProps } from 'react';
import { controlProps, Field, type FieldProps } from './field.tsx';

type Props = FieldProps & ComponentProps<'select'> & { options: [value: string, label: string][] };

export function SelectField({ name, label, hint, error, optional, options, ...select }: Props) {
  const field = { name, label, hint, error, optional };
  return (
    <Field {...field}>
      <select className="input" {...controlProps(field)} {...select}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
