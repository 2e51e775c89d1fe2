import { deviceStore, tabStore } from './browser-storage.ts';
import { storageKeys } from './storage-keys.ts';

// An admin's work outlasts a session that merely ran out, but neither a sign-out nor a change of
// admin. No tab can reach another's storage, so each compares its own mark with the device's.

const { workingAdmin, unsavedPost, unsavedNote, report, assumptions, afterSignIn, adminPath } =
  storageKeys;

function remove(store: typeof tabStore, prefixes: string[]): void {
  for (const key of prefixes.flatMap((prefix) => store.keys(prefix))) store.remove(key);
}

/** The report may be a lead's, and the page to return to may name one. */
const clearTab = () =>
  remove(tabStore, [
    workingAdmin,
    unsavedPost(''),
    unsavedNote(''),
    report,
    assumptions(''),
    afterSignIn,
  ]);

export const holdsAdminWork = () => deviceStore.read(workingAdmin) !== undefined;

export function beginAdminWork(userId: unknown): void {
  if (holdsAdminWork() && deviceStore.read(workingAdmin) !== userId)
    remove(deviceStore, [unsavedPost('')]);
  deviceStore.write(workingAdmin, userId);
  clearTabIfEnded();
  tabStore.write(workingAdmin, userId);
}

export function endAdminWork(): void {
  remove(deviceStore, [workingAdmin, unsavedPost(''), adminPath]);
  clearTab();
}

/** Catches up with what another tab did. */
export function clearTabIfEnded(): void {
  const mark = tabStore.read(workingAdmin);
  if (mark !== undefined && mark !== deviceStore.read(workingAdmin)) clearTab();
}
