import { createClient } from '@supabase/supabase-js';
import type { Database, Tables } from '../../lib/database-types.ts';

const PAGE_SIZE = 200;

/** Every public post. The publishable key sees no others, so a build can never leak a draft. */
export async function fetchDatabasePosts(
  url: string,
  publishableKey: string,
): Promise<Tables<'blog_posts'>[]> {
  const client = createClient<Database>(url, publishableKey, {
    auth: { persistSession: false, autoRefreshToken: false },
    db: { timeout: 30_000 },
  });

  const posts: Tables<'blog_posts'>[] = [];
  for (;;) {
    const last = posts.at(-1);
    const page = client.from('blog_posts').select().order('id').limit(PAGE_SIZE);
    const { data, error } = await (last ? page.gt('id', last.id) : page);
    if (error) {
      throw new Error(
        `Could not read the blog's posts from the database, so nothing was built: ${error.message}`,
      );
    }
    if (data.length === 0) return posts;
    posts.push(...data);
  }
}
