// English for the site, its functions and its mail. The trainer's words are in its catalogue.

export function pluralOf(count: number, one: string, many = `${one}s`): string {
  return new Intl.PluralRules('en-US').select(count) === 'one' ? one : many;
}

/** "1 dish", "1,200 dishes". */
export function counted(count: number, one: string, many?: string): string {
  return `${count.toLocaleString('en-US')} ${pluralOf(count, one, many)}`;
}

/** "milk, eggs and soy". */
export function listed(words: string[], type: 'conjunction' | 'disjunction' = 'conjunction') {
  return new Intl.ListFormat('en-GB', { type }).format(words);
}
