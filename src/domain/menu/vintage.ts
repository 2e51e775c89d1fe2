const VINTAGE = String.raw`19[5-9]\d|20[0-4]\d|N\.?V\.?`;
const AT_EITHER_END = new RegExp(`^(${VINTAGE}),? |,? (${VINTAGE})$`);
const NON_VINTAGE = /^(n[./]? ?v\.?|non.?vintage|sin a[ñn]ada|s[./] ?a\.?)$/i;

export function normalVintage(text: string): string {
  return NON_VINTAGE.test(text) ? 'NV' : text;
}

/** Takes a year or NV off either end of a wine's name. */
export function splitVintage(text: string): { name: string; vintage?: string } {
  const match = AT_EITHER_END.exec(text);
  if (!match) return { name: text };
  return {
    name: text.replace(AT_EITHER_END, ''),
    vintage: normalVintage(match[1] ?? match[2] ?? ''),
  };
}
