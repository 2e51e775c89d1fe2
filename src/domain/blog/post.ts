export const POST_STATUSES = ['draft', 'published'] as const;

export interface Post {
  slug: string;
  title: string;
  author: string;
  publishDate: number;
  lastUpdated: number;
  description: string;
  excerpt: string;
  tags: string[];
  status: (typeof POST_STATUSES)[number];
}

export const SLUG_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** The one rule for files and database rows alike. */
export function isPublic(post: Pick<Post, 'status' | 'publishDate'>, now: number): boolean {
  return post.status === 'published' && post.publishDate <= now;
}

export function newestFirst(a: Post, b: Post): number {
  return b.publishDate - a.publishDate || a.slug.localeCompare(b.slug);
}
