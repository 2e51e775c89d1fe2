import type { Config } from '@netlify/functions';
import { resultOf } from '../../src/lib/query-result.ts';
import { callerOf } from '../lib/caller.ts';
import { endpoint } from '../lib/endpoint.ts';
import { describeError, log } from '../lib/log.ts';
import { deliverNoticesOf } from '../lib/outbox/notices.ts';
import { Refusal } from '../lib/refusal.ts';

export default endpoint({
  /** Sends a manager's company its waiting notices, without waiting for the sweep. */
  async POST(request, context) {
    const { client, user } = await callerOf(request);
    const manager = await resultOf(
      client
        .from('members')
        .select('company_id')
        .match({ user_id: user.id, status: 'active' })
        .neq('role', 'employee')
        .maybeSingle(),
    );
    if (!manager) throw new Refusal(403, 'No access');
    context.waitUntil(
      deliverNoticesOf(manager.company_id).catch((error: unknown) =>
        log('error', 'notices left for the sweep', describeError(error)),
      ),
    );
    return Response.json({ ok: true }, { status: 202 });
  },
});

export const config: Config = { path: '/api/notices' };
