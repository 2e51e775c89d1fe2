import type { Config } from '@netlify/functions';
import * as z from 'zod/mini';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { Refusal } from '../lib/refusal.ts';

// Mail scanners follow links, so the mail leads to a page whose button posts here.
export default endpoint({
  async POST(request) {
    const token = z.safeParse(z.guid(), new URL(request.url).searchParams.get('token')).data;
    const known = token && (await resultOf(database().rpc('confirm_coupon', { token })));
    if (!known) throw new Refusal(400, 'This link is incomplete, or no longer works.');
    return Response.json({ confirmed: true });
  },
});

export const config: Config = { path: '/api/confirm-coupon' };
