import type { ReactNode } from 'react';

interface Props<T> {
  legend: ReactNode;
  options: (readonly [value: T, label: ReactNode])[];
  chosen: T[];
  onChange: (chosen: T[]) => void;
  className?: string;
}

/** Checkboxes under one legend. What is chosen keeps the options' order. */
export function Toggles<T extends string>({
  legend,
  options,
  chosen,
  onChange,
  className = '',
}: Props<T>) {
  const toggle = (toggled: T) =>
    onChange(
      options
        .map(([value]) => value)
        .filter((value) => chosen.includes(value) !== (value === toggled)),
    );
  return (
    <fieldset className="field">
      <legend className="field-label">{legend}</legend>
      <div className={`choices ${className}`}>
        {options.map(([value, label]) => (
          <label key={value} className="choice">
            <input
              type="checkbox"
              checked={chosen.includes(value)}
              onChange={() => toggle(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
