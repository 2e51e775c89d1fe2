import { Plural, Trans } from '@lingui/react/macro';
import { TouchedCount } from './dishes-touched.tsx';
import { SaveFailure } from './save-failure.tsx';
import type { ItemEditing } from './use-item-edit.ts';
import { Withdrawal } from './withdrawal.tsx';

/** What else saving an item would do, and why it did not save. It stands by the Save button. */
export function EditNotices({ namesakes, neighbours, withdrawal, failure }: ItemEditing) {
  const namesakeCount = namesakes.withdrawals.length;
  return (
    <>
      {namesakeCount > 0 && (
        <p role="status" className="small">
          <Trans>
            Saving also withdraws a promise from{' '}
            <a href="#namesakes">
              <Plural value={namesakeCount} one="# item" other="# items" /> of this name
            </a>
            .
          </Trans>
        </p>
      )}
      <TouchedCount touched={neighbours} />
      <Withdrawal {...withdrawal} />
      <SaveFailure error={failure} />
    </>
  );
}
