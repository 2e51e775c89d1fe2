import * as z from 'zod/mini';

export const MANIFEST_PATH = '/blog-manifest.json';

/** What a deployed site really holds. Every build publishes one; it names nothing unpublished. */
export const manifestSchema = z.object({
  /** The database posts that the build read: each one's id, mapped to its revision. */
  posts: z.record(z.string(), z.string()),
  /** The ids of those with a picture that was missing or damaged. An older site does not say. */
  lackingPictures: z.optional(z.array(z.string())),
  /** The slugs of the MDX posts that it shows. */
  files: z.array(z.string()),
  /** When its next scheduled MDX post comes due. */
  nextDue: z.nullable(z.number()),
});

export type SiteManifest = z.infer<typeof manifestSchema>;
