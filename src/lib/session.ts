import { isAuthRetryableFetchError } from '@supabase/supabase-js';
import { fetchAdminPath } from './admin-path.ts';
import { deviceStore } from './browser-storage.ts';
import { endPush } from './end-push.ts';
import { ApiError } from './http.ts';
import { storageKeys } from './storage-keys.ts';
import { supabase } from './supabase.ts';
import { clearCopies } from './device-copies.ts';

const SIGN_OUT_WAIT_MS = 3000;

export type Access =
  { is: 'signed-out' } | { is: 'no-access' } | { is: 'admin'; adminPath: string };

/** Refreshed if it has expired. Being offline throws, since that is not being signed out. */
export async function accessToken(): Promise<string | undefined> {
  const { data, error } = await supabase.auth.getSession();
  if (isAuthRetryableFetchError(error)) throw error;
  return data.session?.access_token;
}

/** Asks the server who this browser is. */
export async function checkAccess(): Promise<Access> {
  const token = await accessToken();
  if (!token) return { is: 'signed-out' };
  try {
    const adminPath = await fetchAdminPath(token);
    return adminPath ? { is: 'admin', adminPath } : { is: 'no-access' };
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    // The session was ended elsewhere.
    await forgetSession();
    return { is: 'signed-out' };
  }
}

/** Ends this browser's session only, and forgets it even when the server cannot be told. */
export async function endSession(): Promise<void> {
  // Offline, the client spends half a minute trying to renew the session that it is to end.
  const patience = new Promise((resolve) => setTimeout(resolve, SIGN_OUT_WAIT_MS));
  await Promise.race([
    Promise.all([supabase.auth.signOut({ scope: 'local' }), endPush()]),
    patience,
  ]);
  await forgetSession();
}

async function forgetSession(): Promise<void> {
  deviceStore.remove(storageKeys.session);
  deviceStore.remove(storageKeys.adminPath);
  deviceStore.remove(storageKeys.spentLink);
  deviceStore.remove(storageKeys.language);
  await clearCopies();
}
