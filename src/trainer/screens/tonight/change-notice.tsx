import { t } from '@lingui/core/macro';
import { lazy, Suspense } from 'react';
import type { NewsProps } from './news.tsx';

// The first screen has no room for it, and the briefing must still show if it cannot be fetched.
const News = lazy(() =>
  import('./news.tsx').then(
    ({ News }) => ({ default: News }),
    () => ({ default: () => t`Read it all again.` }),
  ),
);

export function ChangeNotice({ onRead, ...news }: NewsProps & { onRead: () => void }) {
  return (
    <div className="active-filter">
      <p>
        <strong>{t`The briefing has changed.`}</strong>{' '}
        <Suspense>
          <News {...news} />
        </Suspense>
      </p>
      <button type="button" className="button secondary compact" onClick={onRead}>
        {t({ message: 'Got it', context: 'I have read the change' })}
      </button>
    </div>
  );
}
