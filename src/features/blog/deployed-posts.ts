import { getCollection } from 'astro:content';
import { isPublic, newestFirst, SLUG_PATTERN, type Post } from '../../domain/blog/post.ts';
import type { SiteManifest } from '../../domain/blog/site-manifest.ts';
import { buildTime } from './public-posts.ts';

/** Every MDX post, drafts included, so nothing that a page may print. */
async function filePosts(): Promise<Post[]> {
  const entries = await getCollection('blog', ({ data }) => !data.row);
  return entries.map(({ id, data }) => ({ ...data, slug: id })).sort(newestFirst);
}

export async function siteManifest(): Promise<SiteManifest> {
  const now = buildTime();
  const rows = (await getCollection('blog')).flatMap(({ data }) => data.row ?? []);
  const files = await filePosts();
  const scheduled = files.filter((post) => post.status === 'published' && !isPublic(post, now));
  return {
    posts: Object.fromEntries(rows.map(({ id, revision }) => [id, revision])),
    lackingPictures: rows.filter((row) => row.lacksPicture).map(({ id }) => id),
    files: files.filter((post) => isPublic(post, now)).map(({ slug }) => slug),
    nextDue: scheduled.at(-1)?.publishDate ?? null,
  };
}

/** Unforced, so a post that has since taken an old address is served in its place. */
export async function renameRedirects(): Promise<string[]> {
  const entries = await getCollection('blog', ({ data }) => isPublic(data, buildTime()));
  return entries.flatMap(({ id, data }) =>
    (data.row?.previousSlugs ?? [])
      .filter((slug) => SLUG_PATTERN.test(slug))
      .map((slug) => `/blog/${slug} /blog/${id} 301`),
  );
}
