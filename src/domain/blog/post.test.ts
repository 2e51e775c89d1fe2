import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf } from '../dates.ts';
import { noonOn } from '../noon.ts';
import { isPublic } from './post.ts';
import { summarize } from './summary.ts';

test('a post is public from noon on its day, and only if published', () => {
  const publishDate = noonOn('2027-03-14');
  expect(new Date(publishDate).toISOString()).toBe('2027-03-14T16:00:00.000Z');
  expect(isPublic({ status: 'published', publishDate }, publishDate - 1)).toBe(false);
  expect(isPublic({ status: 'published', publishDate }, publishDate)).toBe(true);
  expect(isPublic({ status: 'draft', publishDate }, publishDate + 1)).toBe(false);
});

test('every day’s noon falls on that day', async () => {
  const anyDate = fc.date({
    min: new Date('2000-01-01'),
    max: new Date('2100-01-01'),
    noInvalidDate: true,
  });
  await fc.assert(
    fc.property(anyDate, (date) => {
      const day = date.toISOString().slice(0, 10);
      expect(dayOf(noonOn(day))).toBe(day);
    }),
  );
});

test('the teaser falls back to the description, then to 120 characters of the body', () => {
  const body = '🍷'.repeat(200);
  expect(summarize({ excerpt: 'E', description: 'D' }, body)).toMatchObject({
    teaser: 'E',
    metaDescription: 'D',
  });
  expect(summarize({ excerpt: ' ', description: 'D' }, body).teaser).toBe('D');
  expect(summarize({ excerpt: '', description: '' }, body)).toMatchObject({
    teaser: `${'🍷'.repeat(120)}…`,
    metaDescription: '🍷'.repeat(150),
  });
});

test('reading time is at least a minute', () => {
  const minutes = (words) =>
    summarize({ excerpt: '', description: '' }, 'word '.repeat(words)).readingMinutes;
  expect([minutes(0), minutes(1100)]).toEqual([1, 5]);
});
