import { deviceStore } from './browser-storage.ts';
import { storageKeys } from './storage-keys.ts';

/** Stops notifications in this browser, and clears those on show. It needs no connection, and never rejects. */
export async function endPush(): Promise<void> {
  deviceStore.remove(storageKeys.wantsPush);
  try {
    const worker = await navigator.serviceWorker.getRegistration('/app');
    await (await worker?.pushManager.getSubscription())?.unsubscribe();
    for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
  } catch {
    // A browser without push has nothing to stop.
  }
}
