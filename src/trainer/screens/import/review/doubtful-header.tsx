import { Trans } from '@lingui/react/macro';
import { useRef } from 'react';
import { asSeen } from '../../../../menu-reader/review/corrections.ts';
import { isItem, isToCheck } from '../../../../menu-reader/review/row.ts';
import { useReview } from './use-review.ts';

/** Fewer are as quickly checked one by one. */
const MANY = 3;

export function DoubtfulHeader() {
  const { rows, correct, unsaved } = useReview();
  const heading = useRef<HTMLHeadingElement>(null);
  const left = rows.filter(isItem).filter(isToCheck);

  function acceptRest() {
    const seen = Object.fromEntries(left.map((row) => [row.key, asSeen(row)]));
    correct({ does: 'accept-rest', key: left[0]?.key ?? '', seen });
    // The button that was pressed is about to go.
    heading.current?.focus();
  }

  return (
    <header>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          <Trans>Check these first</Trans>
        </h2>
        <p className="small">
          <Trans>We were not sure of them. Compare each with the original.</Trans>
        </p>
      </div>
      {left.length >= MANY && (
        <button
          type="button"
          className="button secondary compact"
          aria-disabled={unsaved && true}
          onClick={() => unsaved ?? acceptRest()}
        >
          <Trans>All the rest look right</Trans>
        </button>
      )}
    </header>
  );
}
