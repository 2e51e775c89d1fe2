import { deviceStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

/** For when the trainer opens. Only a phone that has notifications on fetches their code. */
export function renewPush(): void {
  if (deviceStore.read(storageKeys.wantsPush))
    import('./push.ts').then(({ checkPush }) => checkPush()).catch(() => undefined);
}
