/** Longer than any field of a form, and short enough for Slack's 2,000 characters once it is escaped. */
const MAX_CHARACTERS = 300;

// Browsers read each of these as the dot in a host's name. One that ends a word or follows an
// initial, as in "St. J.R.’s", cannot begin a domain's ending.
const DOMAIN_DOT = /[.。．｡](?![\s,]|$|[a-z](?:[\s.,]|$))/giu;

/** The three characters from which Slack builds every explicit mention and link. */
export const escapeSlack = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/**
 * A visitor's text, in which nothing is left for Slack or a phone to take for a mention or a link.
 * The changes can be seen: an invisible one would spoil a copied address without anyone knowing.
 */
export function inert(text: string): string {
  const defused = Array.from(text)
    .slice(0, MAX_CHARACTERS)
    .join('')
    .replaceAll('@', '[at]')
    .replace(/#(?=\S)/g, '# ')
    .replace(/:(?=\S)/g, '[:]')
    .replace(DOMAIN_DOT, '[.]');
  return escapeSlack(defused);
}
