/** Case, and the curly quotes and dashes that a phone types or a page prints, make no difference. */
function fold(text: string): string {
  return text
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-')
    .replace(/[^\S\n]+/g, ' ');
}

export function matchesSearch(text: string, query: string): boolean {
  return fold(text).includes(fold(query).trim());
}
