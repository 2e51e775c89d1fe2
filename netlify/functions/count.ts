import type { Config } from '@netlify/functions';
import { endpoint } from '../lib/endpoint.ts';
import { countVisit, originOf } from '../lib/funnel.ts';
import { readJson } from '../lib/request-body.ts';

export default endpoint({
  async POST(request, context) {
    const tally = await readJson(request);
    context.waitUntil(countVisit(originOf(request, tally), tally, context.ip));
    return new Response(null, { status: 204 });
  },
});

export const config: Config = { path: '/api/count' };
