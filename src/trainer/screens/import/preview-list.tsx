import type { ReactNode } from 'react';
import { SomeOf } from '../../ui/some-of.tsx';
import { formatNumber } from '../../words/format.ts';

interface Props<T> {
  id?: string;
  title: string;
  all: T[];
  open?: boolean;
  above?: ReactNode;
  children: (entry: T) => ReactNode;
}

/** One list of the preview. An empty one is left out. */
export function PreviewList<T>({ id, title, all, open, above, children }: Props<T>) {
  if (all.length === 0) return null;
  return (
    <details id={id} className="disclosure" open={open}>
      <summary>
        {title} ({formatNumber(all.length)})
      </summary>
      <div className="stack">
        {above}
        <SomeOf all={all} step={open ? 20 : 200}>
          {(shown) => (
            <ul className="plain-list rows">
              {shown.map((entry, index) => (
                <li key={index}>{children(entry)}</li>
              ))}
            </ul>
          )}
        </SomeOf>
      </div>
    </details>
  );
}
