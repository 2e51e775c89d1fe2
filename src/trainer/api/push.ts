import { callApi } from '../../lib/http.ts';
import { accessToken } from '../../lib/session.ts';
import { rpc } from './client.ts';

/** Null on a site that has no keys for push. */
export async function fetchPushKey(): Promise<string | null> {
  return ((await (await callApi('push')).json()) as { publicKey: string | null }).publicKey;
}

export async function saveSubscription({ endpoint, keys }: PushSubscriptionJSON): Promise<void> {
  await callApi('push', { endpoint, ...keys }, { Authorization: `Bearer ${await accessToken()}` });
}

export const endSubscription = () => rpc('end_push_subscription');
