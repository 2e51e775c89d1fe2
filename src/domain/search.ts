import { plainLetters } from './plain-letters.ts';

/**
 * Case, accents, and the curly quotes and dashes that a phone types or a page prints, make no
 * difference. The database's `private.folded` does the same.
 */
function fold(text: string): string {
  return plainLetters(text.replace(/[‘’ʼ´`]/g, "'"))
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-')
    .replace(/[^\S\n]+/g, ' ');
}

export function matchesSearch(text: string, query: string): boolean {
  return fold(text).includes(fold(query).trim());
}
