import { Plural, Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { TouchedCount } from './dishes-touched.tsx';
import type { ItemEditing } from './use-item-edit.ts';
import { WithdrawnCount } from './withdrawal.tsx';

type Props = ItemEditing & { children?: ReactNode };

/** What else saving an item would do. A line each, since its bar must leave room for a keyboard. */
export function EditNotices({ namesakes, neighbours, withdrawal, children }: Props) {
  const namesakeCount = namesakes.withdrawals.length;
  return (
    <div className="bar-notes">
      <WithdrawnCount {...withdrawal} />
      {children}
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
    </div>
  );
}
