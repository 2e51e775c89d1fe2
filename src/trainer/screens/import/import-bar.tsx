import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { counted } from '../../../domain/wording.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';

interface Props {
  /** None when there is nothing to save. */
  summary?: string;
  unchanged: number;
  toCheck: number;
  /** A sheet's rows that the manager has yet to match or set aside. */
  toPlace: number;
  /** What other restaurants stand to lose, which the manager is asked about first. */
  sharedRemoval?: string;
  onImport: () => Promise<void>;
}

export function ImportBar({
  summary,
  unchanged,
  toCheck,
  toPlace,
  sharedRemoval,
  onImport,
}: Props) {
  const save = useMutation({ mutationFn: onImport });
  const [asking, setAsking] = useState(false);
  const isHeld = save.isPending || toPlace > 0;

  function press() {
    if (isHeld) return;
    if (sharedRemoval) setAsking(true);
    else save.mutate();
  }

  return (
    <div className="stack save-bar">
      <SaveFailure error={save.error} />
      <div className="cluster">
        {(summary ?? isHeld) && (
          <button
            type="button"
            className="button"
            aria-disabled={isHeld || undefined}
            onClick={press}
          >
            {save.isPending ? 'Importing…' : 'Import'}
          </button>
        )}
        <p role="status">
          {toPlace > 0 ? (
            <strong>
              First <a href="#unmatched-rows">match {counted(toPlace, 'row')}</a>, or set{' '}
              {toPlace > 1 ? 'them' : 'it'} aside.
            </strong>
          ) : (
            <>
              {summary ?? 'No changes.'}{' '}
              {unchanged > 0 && `${counted(unchanged, 'item')} already the same.`}
              {toCheck > 0 && <strong> {counted(toCheck, 'thing')} to check.</strong>}
            </>
          )}
        </p>
      </div>
      <ConfirmDialog
        title="Remove items from a shared menu?"
        action="Import and remove"
        open={asking}
        onConfirm={() => save.mutate()}
        onClose={() => setAsking(false)}
      >
        {sharedRemoval}
      </ConfirmDialog>
    </div>
  );
}
