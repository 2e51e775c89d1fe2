import { z } from 'zod';
import { POST_STATUSES } from '../domain/blog/post.ts';
import { noonOn } from '../domain/noon.ts';

const DAY_RULE = 'Write the date as YYYY-MM-DD, such as 2027-03-14.';

/** A day in front matter means noon in the site's time zone. YAML hands it over as midnight UTC. */
export const day = z
  .preprocess(
    (value) => (value instanceof Date ? value.toISOString().replace('T00:00:00.000Z', '') : value),
    z.iso.date(DAY_RULE),
  )
  .transform(noonOn);

const needed = (what: string) =>
  z.string(`A post needs ${what}.`).trim().min(1, `A post needs ${what}.`);

/** The front matter of an MDX post. Its messages are for editors. */
export const postSchema = z
  .strictObject({
    title: needed('a title'),
    author: needed('an author'),
    publishDate: day,
    lastUpdated: day.optional(),
    description: z.string('The description must be text.').default(''),
    excerpt: z.string('The excerpt must be text.').default(''),
    tags: z
      .array(needed('its tags as text'), 'Write tags as a list, such as [wine, training].')
      .default([]),
    /** Set by the loader, on posts that come from the database. */
    row: z
      .object({
        id: z.string(),
        revision: z.string(),
        previousSlugs: z.array(z.string()),
        /** Each picture's resized copies, narrowest first. */
        pictures: z.array(z.array(z.object({ address: z.string(), file: z.string() }))),
        lacksPicture: z.boolean(),
      })
      .optional(),
    status: z.enum(POST_STATUSES, 'Set status to draft or published.'),
  })
  .transform((post) => ({ ...post, lastUpdated: post.lastUpdated ?? post.publishDate }));
