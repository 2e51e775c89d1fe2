import { file, glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import { parse } from 'yaml';
import { blogLoader } from './features/blog/blog-loader.ts';
import { day, postSchema } from './features/blog/post-schema.ts';

const blog = defineCollection({ loader: blogLoader(), schema: postSchema });

const faq = defineCollection({
  loader: file('src/content/faq.yaml', {
    parser: (text) => (parse(text) as object[]).map((entry, position) => ({ ...entry, position })),
  }),
  schema: z.object({
    topic: z.string(),
    question: z.string(),
    answer: z.string(),
    keywords: z.string().default(''),
    position: z.number(),
  }),
});

const legal = defineCollection({
  loader: glob({ base: 'src/content/legal', pattern: '*.mdx' }),
  schema: z.object({ title: z.string(), description: z.string(), lastUpdated: day }),
});

export const collections = { blog, faq, legal };
