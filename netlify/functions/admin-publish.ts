import type { Config } from '@netlify/functions';
import { adminOnly } from '../lib/admin-only.ts';
import { endpoint } from '../lib/endpoint.ts';
import { deploy } from '../lib/publishing/deploy.ts';
import { publishingSituation } from '../lib/publishing/situation.ts';
import { Refusal } from '../lib/refusal.ts';

export default endpoint({
  GET: adminOnly(async () => Response.json((await publishingSituation()).status)),

  // 'Publish now' passes the monthly cap, but still spends nothing on a site that needs no deploy.
  POST: adminOnly(async () => {
    const situation = await publishingSituation();
    if (situation.status.plan !== 'current' && situation.status.plan !== 'building') {
      const failure = await deploy(situation, { automatic: false });
      if (failure) throw new Refusal(502, failure);
    }
    return Response.json((await publishingSituation()).status);
  }),
});

export const config: Config = { path: '/api/admin/publish' };
