import { signal } from '@preact/signals-react';
import { beginAdminWork, endAdminWork, holdsAdminWork } from '../../lib/admin-work.ts';
import { tabStore } from '../../lib/browser-storage.ts';
import { rememberedUserId } from '../../lib/session-hint.ts';
import { checkAccess } from '../../lib/session.ts';
import { storageKeys } from '../../lib/storage-keys.ts';
import { supabase } from '../../lib/supabase.ts';

const JUST_NOW_MS = 60_000;

/** It decides only what is drawn. The database decides what can be read or changed. */
export const access = signal<'unknown' | 'unreachable' | 'no-access' | 'admin'>('unknown');

export async function refreshAccess(): Promise<void> {
  try {
    const { is } = await checkAccess();
    if (is === 'admin') welcome(rememberedUserId());
    if (is === 'no-access') endAdminWork();
    access.value = is === 'signed-out' ? 'unknown' : is;
    if (is === 'signed-out') leave();
    dispatchEvent(new Event('signinchange'));
  } catch {
    // A dropped connection must not take a dashboard away from someone who is using it.
    if (access.value === 'unknown') access.value = 'unreachable';
  }
}

/** Checks now, and again whenever the session ends or another tab changes it. */
export function watchAccess(): () => void {
  const recheck = () => void refreshAccess();
  const { data } = supabase.auth.onAuthStateChange((event) => {
    // The client may not be called from inside its own listener.
    if (event !== 'TOKEN_REFRESHED') setTimeout(recheck);
  });
  const onRestore = ({ persisted }: PageTransitionEvent) => persisted && recheck();
  addEventListener('pageshow', onRestore);
  return () => {
    data.subscription.unsubscribe();
    removeEventListener('pageshow', onRestore);
  };
}

let admin: unknown;

/** Once for each admin, since a check that was under way at sign-out may still answer. */
function welcome(userId: unknown): void {
  if (userId === undefined || userId === admin) return;
  admin = userId;
  beginAdminWork(userId);
}

let isLeaving = false;

/** Checks overlap, and a second departure would cancel the first. */
function leave(): void {
  if (isLeaving) return;
  isLeaving = true;
  if (Date.now() - Number(tabStore.read(storageKeys.justSignedOut)) < JUST_NOW_MS) {
    tabStore.remove(storageKeys.justSignedOut);
    location.replace('/');
  } else {
    const signedOutInAnotherTab = admin !== undefined && !holdsAdminWork();
    if (!signedOutInAnotherTab)
      tabStore.write(storageKeys.afterSignIn, location.pathname + location.search);
    location.replace('/admin/login');
  }
}
