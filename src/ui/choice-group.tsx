import type { ReactNode } from 'react';
import { describedBy, FieldError, FieldHint, fieldId, type FieldProps } from './field.tsx';

interface Props extends FieldProps {
  /** `spoken` is added to a choice's name for screen readers. */
  options: readonly { id: string; label: string; spoken?: string }[];
  multiple?: boolean;
  layout?: 'scale' | 'long';
  children?: ReactNode;
}

/** Radios or checkboxes under one legend. The first carries the field's id, for the summary. */
export function ChoiceGroup({ options, multiple, layout, children, ...field }: Props) {
  const radioGroup = {
    role: 'radiogroup',
    'aria-required': !field.optional,
    'aria-invalid': Boolean(field.error),
  };
  return (
    <fieldset
      className="field"
      aria-describedby={describedBy(field)}
      {...(!multiple && radioGroup)}
    >
      <legend className="field-label">{field.label}</legend>
      <FieldHint {...field} />
      <div className={`choices ${layout ?? ''}`}>
        {options.map(({ id, label, spoken }, index) => (
          <label key={id} className="choice">
            <input
              type={multiple ? 'checkbox' : 'radio'}
              id={index === 0 ? fieldId(field.name) : undefined}
              name={field.name}
              value={id}
            />
            {label}
            {spoken && <span className="visually-hidden">, {spoken}</span>}
          </label>
        ))}
      </div>
      {children}
      <FieldError {...field} />
    </fieldset>
  );
}
