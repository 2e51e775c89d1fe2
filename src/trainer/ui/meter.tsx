import { t } from '@lingui/core/macro';
import type { Tally } from '../../domain/training/readiness.ts';

/** What is known, and what is on its way: in figures, and as a bar. */
export function Meter({ known, total, learning = 0 }: Tally & { learning?: number }) {
  const widthOf = (count: number) => ({ width: `${(100 * count) / Math.max(1, total)}%` });
  return (
    <>
      <span className="small">
        {learning > 0 ? t`${known} of ${total}, ${learning} on the way` : t`${known} of ${total}`}
      </span>
      <span className="meter" aria-hidden="true">
        <span style={widthOf(known)} />
        <span style={widthOf(learning)} />
      </span>
    </>
  );
}
