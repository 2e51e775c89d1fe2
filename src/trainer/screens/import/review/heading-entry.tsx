import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { itemFromCells } from '../../../../menu-reader/review/item-from-words.ts';
import type { HeadingRow } from '../../../../menu-reader/review/row.ts';
import { TextField } from '../../../../ui/field.tsx';
import { explainFault } from '../../../words/manager/faults.ts';
import { RowForm } from './row-form.tsx';
import { useArrival } from './use-arrival.ts';
import { useReview } from './use-review.ts';

export function HeadingEntry({ row, excerpt }: { row: HeadingRow; excerpt: ReactNode }) {
  const { key, text } = row;
  const { choose, correct, typed, type, faults } = useReview();
  const { entry, isChosen, isOpen } = useArrival<HTMLDivElement>(key);

  function makeItem() {
    correct({ does: 'item', key, item: itemFromCells([text]) });
    choose({ key, isOpen: true });
  }

  return (
    <div ref={entry} className={`heading-entry ${isChosen ? 'chosen' : ''}`}>
      <h2 className="review-heading">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => choose({ key, isOpen: !isOpen })}
        >
          {text}
          <span className="text-button" aria-hidden="true">
            {isOpen ? t`Close` : t`Edit`}
          </span>
        </button>
      </h2>
      {isOpen && (
        <div className="stack entry-editor">
          {excerpt}
          <RowForm
            actions={
              <button type="button" className="button secondary compact" onClick={makeItem}>
                <Trans>Make it an item</Trans>
              </button>
            }
          >
            <TextField
              name="row-heading"
              label={t`Heading`}
              hint={t`The items under it take this as their section.`}
              autoComplete="off"
              value={typed.form.name ?? text}
              error={faults.name && explainFault(faults.name)}
              onChange={({ target }) => type({ form: { name: target.value }, marks: {} })}
            />
          </RowForm>
        </div>
      )}
    </div>
  );
}
