import type { Config } from '@netlify/functions';
import { endpointSchema, MAX_ENDPOINTS, NO_ROOM } from '../../src/domain/webhooks/endpoint.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { adminOnly } from '../lib/admin-only.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { Refusal } from '../lib/refusal.ts';
import { readForm } from '../lib/request-body.ts';
import { settings } from '../lib/settings.ts';

const NOT_ENCRYPTED = 'The address must start with https://, since events hold people’s details.';

/** Adds a webhook's endpoint, or changes the one with that id. */
export default endpoint({
  POST: adminOnly(async (request) => {
    const form = await readForm(request, endpointSchema);
    if (!form.url.startsWith('https:') && !settings().ALLOW_PRIVATE_WEBHOOKS)
      throw new Refusal(400, 'Some fields need attention.', { fields: { url: NOT_ENCRYPTED } });

    const isSaved = await resultOf(
      database().rpc('save_webhook_endpoint', { endpoint: form, most: MAX_ENDPOINTS }),
    );
    if (!isSaved) throw new Refusal(409, NO_ROOM);
    return Response.json({ id: form.id });
  }),
});

export const config: Config = { path: '/api/admin/webhook' };
