import { glob, type Loader } from 'astro/loaders';
import { SLUG_PATTERN } from '../../domain/blog/post.ts';
import { postFromRow } from '../../lib/post-row.ts';
import { renderMarkdown } from '../../lib/render-markdown.ts';
import { fetchDatabasePosts } from './database-posts.ts';

function slugOf({ entry }: { entry: string }): string {
  const slug = entry.replace(/\.mdx$/, '');
  if (SLUG_PATTERN.test(slug)) return slug;
  throw new Error(
    `Rename ${entry}: a post's file name is its address, so use only a-z, 0-9 and hyphens.`,
  );
}

/** One collection from two sources: MDX files, then `blog_posts` rows. A file wins a shared slug. */
export function blogLoader(): Loader {
  const files = glob({ base: 'src/content/blog', pattern: '*.mdx', generateId: slugOf });

  return {
    name: 'blog',
    async load(context) {
      const { store, logger } = context;
      // The store outlives a build, and would bring deleted posts back.
      store.clear();
      await files.load(context);

      // Only type checking gets this far without settings: a build has already insisted on them.
      const { SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY } = process.env;
      if (!SUPABASE_URL || !SUPABASE_PUBLISHABLE_KEY) return;

      for (const row of await fetchDatabasePosts(SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY)) {
        const data = {
          ...postFromRow(row),
          row: { id: row.id, revision: row.revision, previousSlugs: row.previous_slugs },
        };
        if (store.has(row.slug)) {
          logger.warn(`"${row.slug}" is both an MDX file and a database post. The file wins.`);
          // Kept as a draft so that the manifest lists it. Otherwise it would ask for deploys for ever.
          store.set({ id: `hidden/${row.slug}`, data: { ...data, status: 'draft' } });
        } else {
          const { html, text } = renderMarkdown(row.body);
          store.set({ id: row.slug, data, body: text, rendered: { html } });
        }
      }
    },
  };
}
