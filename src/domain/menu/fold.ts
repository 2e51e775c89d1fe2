/** Letters that Unicode does not count as a base letter with an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

const IS_ASCII = /^[ -~]*$/;

/** Lower-case words with no accents or punctuation, which is how every vocabulary here is written. */
export function fold(text: string): string {
  // The same, in a fraction of the time.
  if (IS_ASCII.test(text))
    return text
      .replace(/([a-z]{2})([A-Z][a-z])/g, '$1 $2')
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim();
  return text
    .replace(/(\p{Ll}{2})(\p{Lu}\p{Ll})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[œæßøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** The same for two spellings of one name, such as "Mac & Cheese" and "MAC AND CHEESE". */
export function nameKey(name: string): string {
  return fold(
    name
      .toLowerCase()
      .replace(/['’`´]/g, '')
      .replaceAll('&', ' and '),
  );
}

/** Finds any of some `|`-separated words or phrases in folded text. */
export function anyOf(phrases: string): RegExp {
  return new RegExp(`\\b(?:${phrases})\\b`);
}

/** Matches folded text that is one of the phrases and nothing more. */
export function exactly(phrases: string): RegExp {
  return new RegExp(`^(?:${phrases})$`);
}
