import type { Config } from '@netlify/functions';
import * as z from 'zod/mini';
import { resultOf } from '../../src/lib/query-result.ts';
import { adminOnly } from '../lib/admin-only.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { mail } from '../lib/mail/channel.ts';
import { deliverAgain } from '../lib/outbox/deliver.ts';
import { Refusal } from '../lib/refusal.ts';
import { readForm } from '../lib/request-body.ts';

const schema = z.object({ id: z.guid('Must be a UUID') });

/** Tries an unsent mail again at once, and answers with how it went. */
export default endpoint({
  POST: adminOnly(async (request) => {
    const { id } = await readForm(request, schema);
    await deliverAgain(mail, id);

    const outcome = await resultOf(
      database()
        .from('outbox')
        .select('status, last_error')
        .eq('id', id)
        .eq('channel', mail.name)
        .maybeSingle(),
    );
    if (!outcome) throw new Refusal(404, 'That email is no longer held.');
    return Response.json({ sent: outcome.status === 'sent', reason: outcome.last_error });
  }),
});

export const config: Config = { path: '/api/admin/resend' };
