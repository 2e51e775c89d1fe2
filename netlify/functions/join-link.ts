import type { Config } from '@netlify/functions';
import { JOIN_CODE } from '../../src/domain/team/member.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { Refusal } from '../lib/refusal.ts';

export default endpoint({
  async GET(request) {
    const code = new URL(request.url).searchParams.get('code') ?? '';
    const restaurant =
      JOIN_CODE.test(code) && (await resultOf(database().rpc('restaurant_behind', { code })));
    if (!restaurant)
      throw new Refusal(404, 'This link no longer works. Ask your manager for a new one.');
    return Response.json({ restaurant });
  },
});

export const config: Config = { path: ['/api/joinLink', '/api/joinlink'] };
