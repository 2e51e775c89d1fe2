import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';

interface Props {
  /** None when there is nothing to save. */
  summary?: string;
  unchanged: number;
  toCheck: number;
  /** Where the first of those things is. */
  toCheckAt: string;
  /** A sheet's rows that the manager has yet to match or set aside. */
  toMatch: number;
  /** Whatever else must be done first. */
  hold?: ReactNode;
  /** The summary does not yet have the last correction. */
  isBehind: boolean;
  tools: ReactNode;
  /** What other restaurants stand to lose, which the manager is asked about first. */
  sharedRemoval?: string;
  /** Why the file cannot be saved as it is. */
  fault?: string;
  onImport: () => Promise<void>;
}

export function ImportBar({
  summary,
  unchanged,
  toCheck,
  toCheckAt,
  toMatch,
  hold,
  isBehind,
  tools,
  sharedRemoval,
  fault,
  onImport,
}: Props) {
  const save = useMutation({ mutationFn: onImport });
  const [asking, setAsking] = useState(false);
  const isHeld = save.isPending || toMatch > 0 || Boolean(hold);

  function press() {
    if (isHeld || isBehind) return;
    if (sharedRemoval) setAsking(true);
    else save.mutate();
  }

  if (fault) {
    return (
      <div className="save-bar import-bar">
        {tools}
        <p role="alert" className="notice error">
          {fault}
        </p>
      </div>
    );
  }

  return (
    <div className="save-bar import-bar">
      <SaveFailure error={save.error} />
      {tools}
      <div className="cluster">
        {(summary ?? isHeld) && (
          <button
            type="button"
            className="button"
            aria-disabled={isHeld || isBehind || undefined}
            onClick={press}
          >
            {save.isPending ? t`Importing…` : t`Import`}
          </button>
        )}
        <p role="status">
          {hold ? (
            <strong>{hold}</strong>
          ) : toMatch > 0 ? (
            <strong>
              <Plural
                value={toMatch}
                one={
                  <Trans>
                    First <a href="#unmatched-rows">match # row</a>, or set it aside.
                  </Trans>
                }
                other={
                  <Trans>
                    First <a href="#unmatched-rows">match # rows</a>, or set them aside.
                  </Trans>
                }
              />
            </strong>
          ) : (
            <>
              {summary ?? t`No changes.`}{' '}
              {unchanged > 0 &&
                plural(unchanged, {
                  one: '# item already the same.',
                  other: '# items already the same.',
                })}
              {toCheck > 0 && (
                <strong>
                  {' '}
                  <a href={toCheckAt}>
                    {plural(toCheck, { one: '# thing to check.', other: '# things to check.' })}
                  </a>
                </strong>
              )}
            </>
          )}
        </p>
      </div>
      <ConfirmDialog
        title={t`Remove items from a shared menu?`}
        action={t`Import and remove`}
        open={asking}
        onConfirm={() => save.mutate()}
        onClose={() => setAsking(false)}
      >
        {sharedRemoval}
      </ConfirmDialog>
    </div>
  );
}
