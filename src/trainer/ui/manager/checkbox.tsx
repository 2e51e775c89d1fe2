import type { ReactNode } from 'react';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: Props) {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {children}
    </label>
  );
}

/** A set of ticks with some added or taken away. */
export function withTicks(ticks: ReadonlySet<string>, keys: string[], areTicked: boolean) {
  const next = new Set(ticks);
  for (const key of keys) next[areTicked ? 'add' : 'delete'](key);
  return next;
}
