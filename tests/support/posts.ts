import { randomUUID } from 'node:crypto';

/** A `blog_posts` row that is public. */
export const postRow = (overrides) => ({
  title: 'A test post',
  slug: `post-${randomUUID()}`,
  author: 'The test team',
  publish_date: '2026-01-05T17:00:00Z',
  description: '',
  body: 'Some words.',
  tags: [],
  status: 'published',
  ...overrides,
});
