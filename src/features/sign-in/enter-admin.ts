import { tabStore } from '../../lib/browser-storage.ts';
import { loadChunk } from '../../lib/chunk-failure.ts';
import type { Access } from '../../lib/session.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

/** Takes an admin to the page they were turned away from, or else to the admin root. */
export async function enterAdmin(): Promise<Access['is']> {
  const { checkAccess } = await loadChunk(import('../../lib/session.ts'));
  const access = await checkAccess();
  dispatchEvent(new Event('signinchange'));
  if (access.is !== 'admin') return access.is;

  const wanted = tabStore.read(storageKeys.afterSignIn);
  tabStore.remove(storageKeys.afterSignIn);
  tabStore.remove(storageKeys.justSignedOut);
  location.replace(
    typeof wanted === 'string' && wanted.startsWith(`${access.adminPath}/`)
      ? wanted
      : access.adminPath,
  );
  // Whoever called stays busy until the page has gone.
  return new Promise(() => undefined);
}
