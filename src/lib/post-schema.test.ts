import { expect, test } from 'vitest';
import { postSchema } from './post-schema.ts';

const post = { title: 'T', author: 'A', publishDate: new Date('2027-03-14'), status: 'published' };

test.each([
  [{ title: undefined }, 'A post needs a title.'],
  [{ publishDate: '14/03/2027' }, 'Write the date as YYYY-MM-DD, such as 2027-03-14.'],
  [{ tags: 'wine, beer' }, 'Write tags as a list, such as [wine, training].'],
  [{ status: 'live' }, 'Set status to draft or published.'],
])('front matter with %j tells the editor what to do', (fault, message) => {
  expect(postSchema.safeParse({ ...post, ...fault }).error.issues).toMatchObject([{ message }]);
});

test('a date means noon in the site’s time zone', () => {
  expect(postSchema.parse(post).publishDate).toBe(Date.parse('2027-03-14T16:00:00Z'));
});
