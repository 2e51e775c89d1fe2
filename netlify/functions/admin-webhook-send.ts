import type { Config } from '@netlify/functions';
import * as z from 'zod/mini';
import { resultOf } from '../../src/lib/query-result.ts';
import { adminOnly } from '../lib/admin-only.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { Refusal } from '../lib/refusal.ts';
import { readForm } from '../lib/request-body.ts';
import { deliverNow } from '../lib/webhooks/deliver.ts';

const schema = z.object({
  action: z.enum(['test', 'resend'], 'Must be test or resend'),
  id: z.guid('Must be a UUID'),
});

async function queueTest(endpoint_id: string): Promise<string> {
  const queued = await resultOf(database().rpc('queue_test_webhook', { endpoint_id }));
  if (!queued) throw new Refusal(404, 'That endpoint has been deleted.');
  return queued;
}

/** Sends a test to the endpoint with that id, or sends the delivery with that id again. */
export default endpoint({
  POST: adminOnly(async (request) => {
    const { action, id } = await readForm(request, schema);
    return Response.json(await deliverNow(action === 'test' ? await queueTest(id) : id));
  }),
});

export const config: Config = { path: '/api/admin/webhook-send' };
