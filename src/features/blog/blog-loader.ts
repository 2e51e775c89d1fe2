import { fileURLToPath } from 'node:url';
import { glob, type Loader } from 'astro/loaders';
import memoize from 'memoize';
import pLimit from 'p-limit';
import { SLUG_PATTERN } from '../../domain/blog/post.ts';
import { pictureBucket } from '../../lib/picture-bucket.ts';
import { postFromRow } from '../../lib/post-row.ts';
import { fetchDatabasePosts } from './database-posts.ts';
import { copiesOf } from './picture-copies.ts';
import { buildBody } from './post-body.ts';

const PICTURES_AT_ONCE = 4;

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
      const { store, logger, config } = context;
      // The store outlives a build, and would bring deleted posts back.
      store.clear();
      await files.load(context);

      // Only type checking gets this far without settings: a build has already insisted on them.
      const { SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY } = process.env;
      if (!SUPABASE_URL || !SUPABASE_PUBLISHABLE_KEY) return;

      const bucket = pictureBucket(SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY);
      const cache = fileURLToPath(new URL('blog-pictures', config.cacheDir));
      const inTurn = pLimit(PICTURES_AT_ONCE);
      const copiesOnce = memoize((name: string) => inTurn(() => copiesOf(name, bucket, cache)));

      for (const row of await fetchDatabasePosts(SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY)) {
        const { id, slug, revision, previous_slugs: previousSlugs } = row;
        const isHidden = store.has(slug);
        const { html, text, pictures, leadPicture, lost } = await buildBody(
          isHidden ? '' : row.body,
          copiesOnce,
        );
        // Failing would let one lost file hold back every later post. The CMS says so too.
        for (const name of lost)
          logger.warn(`"${slug}" shows alt text in place of ${name}, which is missing or damaged.`);

        const data = {
          ...postFromRow(row),
          row: { id, revision, previousSlugs, pictures, lacksPicture: lost.length > 0 },
        };
        if (isHidden) {
          logger.warn(`"${slug}" is both an MDX file and a database post. The file wins.`);
          // Kept as a draft so that the manifest lists it. Otherwise it would ask for deploys for ever.
          store.set({ id: `hidden/${slug}`, data: { ...data, status: 'draft' } });
        } else {
          store.set({ id: slug, data, body: text, rendered: { html, metadata: { leadPicture } } });
        }
      }
    },
  };
}
