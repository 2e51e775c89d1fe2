import type { Config } from '@netlify/functions';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';

export default endpoint({
  async GET() {
    await resultOf(database().rpc('health'));
    return Response.json({ ok: true });
  },
});

// Netlify reads `config` without running the file: every value in it must be a literal.
export const config: Config = { path: '/api/health' };
