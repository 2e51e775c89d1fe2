import type { Post } from './post.ts';

const EXCERPT_LENGTH = 120;
const DESCRIPTION_LENGTH = 150;
const WORDS_PER_MINUTE = 220;

/** What lists and previews say about a post, given its body as plain text. */
export function summarize(
  { excerpt, description }: Pick<Post, 'excerpt' | 'description'>,
  text: string,
) {
  const words = text.split(/\s+/).filter(Boolean);
  const letters = Array.from(words.join(' '));
  const opening = (length: number) => letters.slice(0, length).join('');
  const ellipsis = letters.length > EXCERPT_LENGTH ? '…' : '';

  return {
    teaser: excerpt.trim() || description.trim() || opening(EXCERPT_LENGTH) + ellipsis,
    metaDescription: description.trim() || opening(DESCRIPTION_LENGTH),
    readingMinutes: Math.max(1, Math.round(words.length / WORDS_PER_MINUTE)),
  };
}
