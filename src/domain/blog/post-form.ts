import * as z from 'zod/mini';
import { dayOf } from '../dates.ts';
import { optionalLine, requiredLine, requiredText } from '../form-fields.ts';
import { noonOn } from '../noon.ts';
import { plainLetters } from '../plain-letters.ts';
import { cleanLine } from '../text.ts';
import { POST_STATUSES, SLUG_PATTERN } from './post.ts';

const MAX_SLUG = 100;
const MAX_BODY = 200_000;

export const SLUG_TAKEN = 'Another post already has this slug.';

/** What the CMS form holds while it is being typed. */
export const postFieldsSchema = z.object({
  title: z.string(),
  slug: z.string(),
  author: z.string(),
  publishDate: z.string(),
  description: z.string(),
  excerpt: z.string(),
  body: z.string(),
  tags: z.string(),
  status: z.enum(POST_STATUSES),
});

export type PostFields = z.infer<typeof postFieldsSchema>;

export const postFormSchema = z.object({
  title: requiredLine('Please enter a title.', 200),
  slug: requiredLine('Please enter a slug.', MAX_SLUG).check(
    z.refine(
      (slug) => SLUG_PATTERN.test(slug),
      'Use lower-case letters and digits, with single hyphens between words.',
    ),
    // /blog/index is the list's own address.
    z.refine((slug) => slug !== 'index', 'This slug is reserved.'),
  ),
  author: requiredLine('Please enter an author.'),
  publishDate: z
    .string()
    .check(z.regex(/^((19|2\d)\d\d-\d\d-\d\d)?$/, 'Please enter a date with a four-digit year.')),
  description: requiredLine('Please enter a description.', 300),
  excerpt: optionalLine(500),
  body: requiredText('Please enter a body.', MAX_BODY),
  tags: z.pipe(optionalLine(1000), z.transform(parseTags)),
  status: z.enum(POST_STATUSES),
});

export function parseTags(text: string): string[] {
  const tags = text.split(',').map(cleanLine).filter(Boolean);
  return tags.filter(
    (tag, index) => tags.findIndex((other) => other.toLowerCase() === tag.toLowerCase()) === index,
  );
}

export function slugFromTitle(title: string): string {
  return plainLetters(title)
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, MAX_SLUG)
    .replace(/^-|-$/g, '');
}

/** No day means now and a day means its noon, but a day left as it was keeps the stored time. */
export function publishTime(day: string, stored: number | undefined): number | 'now' | 'unchanged' {
  if (!day) return 'now';
  return stored !== undefined && dayOf(stored) === day ? 'unchanged' : noonOn(day);
}

/**
 * Whether saving would publish a post under a day that has passed. Unless the author picked that
 * day in this edit, it is only the day on which the draft was begun.
 */
export function wouldBackdate(
  { status, publishDate }: Pick<PostFields, 'status' | 'publishDate'>,
  storedStatus: string | undefined,
  today: string,
): boolean {
  const isBeingPublished = status === 'published' && storedStatus !== 'published';
  return isBeingPublished && publishDate !== '' && publishDate < today;
}
