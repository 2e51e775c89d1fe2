import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useReview } from './use-review.ts';

/** The open row's fields. What else can be done to it waits until they are saved. */
export function RowForm({ actions, children }: { actions: ReactNode; children: ReactNode }) {
  const { chosen, choose, unsaved, discard } = useReview();
  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        choose({ key: chosen.key });
      }}
    >
      {children}
      {unsaved ? (
        <div key="unsaved" className="row-actions">
          <button className="button compact">
            <Trans>Save changes</Trans>
          </button>
          <button
            type="button"
            className="button secondary compact"
            onClick={({ currentTarget }) => {
              currentTarget.form?.querySelector('input')?.focus({ preventScroll: true });
              discard();
            }}
          >
            <Trans>Discard changes</Trans>
          </button>
        </div>
      ) : (
        <div className="row-actions">{actions}</div>
      )}
    </form>
  );
}
