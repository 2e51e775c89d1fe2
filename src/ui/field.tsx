import type { ComponentProps, ReactNode } from 'react';
import { useSharedWords } from './shared-words.ts';
import './form.css';

export interface FieldProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  optional?: boolean;
}

export const fieldId = (name: string) => `field-${name}`;

/** Ties a control to its hint and its error. */
export function describedBy({ name, hint, error }: FieldProps): string | undefined {
  const ids = [hint && `${fieldId(name)}-hint`, error && `${fieldId(name)}-error`];
  return ids.filter(Boolean).join(' ') || undefined;
}

export function controlProps(field: FieldProps) {
  return {
    id: fieldId(field.name),
    name: field.name,
    required: !field.optional,
    'aria-invalid': field.error ? true : undefined,
    'aria-describedby': describedBy(field),
  };
}

export function FieldHint({ name, hint }: FieldProps) {
  return (
    hint && (
      <p id={`${fieldId(name)}-hint`} className="small">
        {hint}
      </p>
    )
  );
}

export function FieldError({ name, error }: FieldProps) {
  return (
    error && (
      <p id={`${fieldId(name)}-error`} className="field-error">
        {error}
      </p>
    )
  );
}

export function Field({ children, ...field }: FieldProps & { children: ReactNode }) {
  const words = useSharedWords();
  return (
    <div className="field">
      <label className="field-label" htmlFor={fieldId(field.name)}>
        {field.label}
        {field.optional && <span className="field-optional">{` ${words.optional}`}</span>}
      </label>
      <FieldHint {...field} />
      {children}
      <FieldError {...field} />
    </div>
  );
}

type InputProps = FieldProps & ComponentProps<'input'>;

export function TextField({
  name,
  label,
  hint,
  error,
  optional,
  unit,
  ...input
}: InputProps & { unit?: string }) {
  const field = { name, label, hint, error, optional };
  const control = <input className="input" type="text" {...controlProps(field)} {...input} />;
  return (
    <Field {...field}>
      {unit ? (
        <div className="input-with-unit">
          {control}
          <span>{unit}</span>
        </div>
      ) : (
        control
      )}
    </Field>
  );
}

export function Checkbox({ name, label, error, optional, ...input }: InputProps) {
  const field = { name, label, error, optional };
  return (
    <div className="field checkbox-field">
      <label className="checkbox">
        <input type="checkbox" {...controlProps(field)} {...input} />
        <span>{label}</span>
      </label>
      <FieldError {...field} />
    </div>
  );
}
