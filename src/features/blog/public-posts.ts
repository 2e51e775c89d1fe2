import { getCollection, type CollectionEntry } from 'astro:content';
import { isPublic, newestFirst } from '../../domain/blog/post.ts';
import { summarize } from '../../domain/blog/summary.ts';
import { renderMarkdown } from '../../lib/render-markdown.ts';
import { leadPictureOf } from './lead-picture.ts';

const MDX_CODE = /^(import|export) .*$/gm;

function describe(entry: CollectionEntry<'blog'>) {
  const post = { ...entry.data, slug: entry.id };
  // The loader has already turned a database post's body into plain text.
  const { body = '', filePath } = entry;
  const text = filePath ? renderMarkdown(body.replace(MDX_CODE, '')).text : body;
  const leadPicture = leadPictureOf(entry);
  return { entry, post, leadPicture, path: `/blog/${post.slug}`, ...summarize(post, text) };
}

export type PublicPost = ReturnType<typeof describe>;

let firstAsked: number | undefined;

/** One instant for the whole build, so that the list, the pages and the feed agree. */
export function buildTime(): number {
  return import.meta.env.DEV ? Date.now() : (firstAsked ??= Date.now());
}

export async function publicPosts(): Promise<PublicPost[]> {
  const now = buildTime();
  const entries = await getCollection('blog', ({ data }) => isPublic(data, now));
  return entries.map(describe).sort((a, b) => newestFirst(a.post, b.post));
}
