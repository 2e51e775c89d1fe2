import type { Post } from '../domain/blog/post.ts';
import type { Tables } from './database-types.ts';
import { toEpochMs } from '../domain/timestamp.ts';

export function postFromRow(row: Omit<Tables<'blog_posts'>, 'body'>): Post {
  return {
    slug: row.slug,
    title: row.title,
    author: row.author,
    publishDate: toEpochMs(row.publish_date),
    lastUpdated: toEpochMs(row.last_updated),
    description: row.description,
    excerpt: row.excerpt ?? '',
    tags: row.tags,
    status: row.status === 'published' ? 'published' : 'draft',
  };
}
