import { signal } from '@preact/signals-react';
import { deviceStore } from '../../lib/browser-storage.ts';
import { endPush } from '../../lib/end-push.ts';
import { storageKeys } from '../../lib/storage-keys.ts';
import { endSubscription, fetchPushKey, saveSubscription } from '../api/push.ts';
import { oneAtATime } from './one-at-a-time.ts';

export type PushState =
  | { is: 'checking' | 'unreachable' | 'no-keys' | 'needs-install' | 'unsupported' | 'blocked' }
  | { is: 'on' | 'off'; publicKey: string };

/** Whether notifications reach this browser, and if not, why. */
export const pushState = signal<PushState>({ is: 'checking' });

const WORKER_WAIT_MS = 20_000;

/** Only iPhones and iPads have `standalone` and a touch screen. It is true on the home screen. */
export const isTabOnIphone = () =>
  'standalone' in navigator
    ? navigator.standalone === false && navigator.maxTouchPoints > 1
    : /iPhone|iPad/.test(navigator.userAgent);

const hasPush = () =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** `ready` never settles where the worker could not be installed. */
const worker = () =>
  Promise.race([
    navigator.serviceWorker.ready,
    new Promise<never>((_, reject) => setTimeout(reject, WORKER_WAIT_MS, new Error('No worker'))),
  ]);

function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function subscribe(publicKey: string): Promise<void> {
  const { pushManager } = await worker();
  const held = await pushManager.getSubscription();
  // A browser holds one subscription, and refuses another key while it does.
  if (held && keyOf(held) !== publicKey) await held.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  await saveSubscription(subscription.toJSON());
}

/** Says whether the phone still allows it. */
async function renew(publicKey: string): Promise<boolean> {
  if (Notification.permission !== 'granted') return false;
  try {
    await subscribe(publicKey);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotAllowedError') return false;
    throw error;
  }
}

async function currentState(): Promise<PushState> {
  const publicKey = await fetchPushKey();
  if (!publicKey) return { is: 'no-keys' };
  if (isTabOnIphone()) return { is: 'needs-install' };
  if (!hasPush()) return { is: 'unsupported' };

  if (deviceStore.read(storageKeys.wantsPush)) {
    if (await renew(publicKey)) return { is: 'on', publicKey };
    // It was taken back in the phone's settings, so mail must take over.
    await endSubscription();
    await endPush();
  }
  return Notification.permission === 'denied' ? { is: 'blocked' } : { is: 'off', publicKey };
}

/**
 * Finds the state. A phone that has notifications on hands in its subscription again, since its push
 * service, the site's key or the person signed in may have changed.
 */
export const checkPush = oneAtATime(async () => {
  pushState.value = await currentState().catch((): PushState => ({ is: 'unreachable' }));
});

/** Call it straight from a tap: an iPhone asks for permission at no other time. */
export async function turnPushOn(publicKey: string): Promise<NotificationPermission> {
  const permission = await Notification.requestPermission();
  if (permission === 'denied') pushState.value = { is: 'blocked' };
  if (permission !== 'granted') return permission;
  await subscribe(publicKey);
  deviceStore.write(storageKeys.wantsPush, true);
  pushState.value = { is: 'on', publicKey };
  return permission;
}

/** It works offline too: the push service then tells the server that the subscription is gone. */
export async function turnPushOff(publicKey: string): Promise<void> {
  await Promise.allSettled([endPush(), endSubscription()]);
  pushState.value = { is: 'off', publicKey };
}
