import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect } from 'react';

/** The address of the screen that holds unsaved changes. */
let unsavedAt: URL | undefined;

/** Asks first if leaving the screen would throw unsaved changes away. */
export const mayLeave = (): boolean =>
  !unsavedAt || confirm(t`Your changes are not saved. Leave without them?`);

/** Asks before a link, Back, a reload or a closed tab throws the screen's changes away. */
export function useLeaveWarning(hasChanges: boolean): void {
  useEffect(() => {
    if (!hasChanges) return;
    const listening = new AbortController();
    const { signal } = listening;
    unsavedAt = new URL(location.href);
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    addEventListener('click', beforeLink, { signal, capture: true });
    return () => {
      listening.abort();
      unsavedAt = undefined;
    };
  }, [hasChanges]);
}

/** For the app's root. Listeners run in the order added, and a layout effect precedes the router's. */
export function useBackGuard(): void {
  useLayoutEffect(() => {
    addEventListener('popstate', afterBack);
    return () => removeEventListener('popstate', afterBack);
  }, []);
}

function beforeLink(event: MouseEvent) {
  const leaves = event.target instanceof Element && event.target.closest('a[href^="/"]');
  if (!leaves || mayLeave()) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Back cannot be cancelled. The address is put back before the router hears of it. */
function afterBack() {
  if (unsavedAt && location.pathname !== unsavedAt.pathname && !mayLeave())
    history.pushState(null, '', unsavedAt);
}
