import { clear, createStore, del, get, keys, set } from 'idb-keyval';
import { deviceStore } from './browser-storage.ts';
import { storageKeys } from './storage-keys.ts';

// IndexedDB, since a long menu outgrows local storage. It may be blocked, full, or hold anything.
const copies = createStore(storageKeys.trainerCopy, 'copies');

export async function readCopy(key: string): Promise<unknown> {
  try {
    return await get<unknown>(key, copies);
  } catch {
    return undefined;
  }
}

/** The copies whose keys begin so, by the rest of the key. */
export async function copiesUnder(prefix: string): Promise<[string, unknown][]> {
  const found = (await keys<string>(copies)).filter((key) => key.startsWith(prefix));
  return Promise.all(found.map(async (key) => [key.slice(prefix.length), await readCopy(key)]));
}

let hasAskedToStay = false;

/** Says whether the value was kept. */
export async function keepCopy(key: string, value: unknown): Promise<boolean> {
  try {
    await set(key, value, copies);
    // Unasked, a browser feels free to clear the copy. Firefox puts the question to the user.
    if (!hasAskedToStay) navigator.storage.persist().catch(() => undefined);
    hasAskedToStay = true;
    return true;
  } catch {
    return false;
  }
}

export const dropCopy = (key: string) => del(key, copies).catch(() => undefined);

let clearing = new AbortController();

/** For work in the background, which must keep nothing once the copies have been cleared. */
export const nextClearing = () => clearing.signal;

export async function clearCopies(): Promise<void> {
  clearing.abort();
  clearing = new AbortController();
  deviceStore.remove(storageKeys.restaurant);
  deviceStore.remove(storageKeys.guestAllergies);
  deviceStore.remove(storageKeys.hasBriefing);
  deviceStore.remove(storageKeys.unsentReadings);
  for (const key of deviceStore.keys(storageKeys.lastRead)) deviceStore.remove(key);
  try {
    await clear(copies);
  } catch {
    // Storage that cannot be reached holds nothing to clear.
  }
}
