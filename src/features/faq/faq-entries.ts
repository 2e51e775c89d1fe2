import { getCollection } from 'astro:content';
import { renderMarkdown } from '../../lib/render-markdown.ts';

export async function faqEntries() {
  const entries = await getCollection('faq');
  // Astro only logs a file that it cannot parse, and would publish an empty page.
  if (entries.length === 0)
    throw new Error('src/content/faq.yaml could not be read. See the error above.');
  return entries
    .map(({ id, data }) => ({ id, ...data, ...renderMarkdown(data.answer) }))
    .sort((a, b) => a.position - b.position);
}
