import type { Config } from '@netlify/functions';
import { resultOf } from '../../src/lib/query-result.ts';
import { callerOf } from '../lib/caller.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { MAX_SUBSCRIPTIONS, subscriptionSchema } from '../lib/push/subscription.ts';
import { vapidKeys } from '../lib/push/vapid.ts';
import { Refusal } from '../lib/refusal.ts';
import { readForm } from '../lib/request-body.ts';

export default endpoint({
  GET: () => Promise.resolve(Response.json({ publicKey: vapidKeys()?.publicKey ?? null })),

  /** Subscribes the caller's phone, for as long as this sign-in lasts. */
  async POST(request) {
    const { session } = await callerOf(request);
    if (!vapidKeys()) throw new Refusal(409, 'This site has no keys for push. It sends mail.');
    const subscription = await readForm(request, subscriptionSchema);
    const isSaved = await resultOf(
      database().rpc('save_push_subscription', {
        ...subscription,
        session,
        service: new URL(subscription.endpoint).host,
        most: MAX_SUBSCRIPTIONS,
      }),
    );
    if (!isSaved) throw new Refusal(403, 'No access');
    return Response.json({ ok: true });
  },
});

export const config: Config = { path: '/api/push' };
