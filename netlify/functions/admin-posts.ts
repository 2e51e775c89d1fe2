import type { Config } from '@netlify/functions';
import { adminOnly } from '../lib/admin-only.ts';
import { endpoint } from '../lib/endpoint.ts';
import { readFilePosts } from '../lib/file-posts.ts';

export default endpoint({
  GET: adminOnly(async () => Response.json({ posts: await readFilePosts() })),
});

export const config: Config = { path: '/api/admin/posts' };
