import type { CollectionEntry } from 'astro:content';
import { z } from 'zod';

const leadPictureSchema = z.object({
  address: z.string(),
  width: z.number(),
  height: z.number(),
  alt: z.string(),
});

/** The largest copy of a post's first picture, which stands for the post where it is shared or found. */
export type LeadPicture = z.infer<typeof leadPictureSchema>;

export const leadPictureOf = ({ rendered }: CollectionEntry<'blog'>) =>
  leadPictureSchema.optional().parse(rendered?.metadata?.leadPicture);
