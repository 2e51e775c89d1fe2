/** "1 dish", "1,200 dishes". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** "milk, eggs and soy". */
export function listed(words: string[], type: 'conjunction' | 'disjunction' = 'conjunction') {
  return new Intl.ListFormat('en-GB', { type }).format(words);
}

/** How long ago, in the largest unit that fits. */
export function ago(elapsedMs: number): string {
  const minutes = Math.floor(elapsedMs / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${counted(minutes, 'minute')} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}
