import type { Config } from '@netlify/functions';
import { adminOnly } from '../lib/admin-only.ts';
import { endpoint } from '../lib/endpoint.ts';
import { settings } from '../lib/settings.ts';

/** The only place where the admin area's address is given out. */
export default endpoint({
  GET: adminOnly(() => Promise.resolve(Response.json({ adminPath: settings().ADMIN_PATH }))),
});

export const config: Config = { path: '/api/admin/session' };
