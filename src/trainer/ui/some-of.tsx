import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../words/format.ts';

interface Props<T> {
  all: T[];
  step?: number;
  children: (shown: T[]) => ReactNode;
}

/** The start of a list that may run to thousands, with a button for more. */
export function SomeOf<T>({ all, step = 200, children }: Props<T>) {
  const [count, setCount] = useState(step);
  const remaining = formatNumber(all.length - count);
  return (
    <>
      {children(all.slice(0, count))}
      {all.length > count && (
        <p>
          <button
            type="button"
            className="button secondary compact"
            onClick={() => setCount(count + step)}
          >
            <Trans>Show more ({remaining} left)</Trans>
          </button>
        </p>
      )}
    </>
  );
}
