import Fuse from 'fuse.js';

const MAX_SUGGESTIONS = 3;

/** Links to the items that are closest to a query which matched none. */
export function nearMatches(items: HTMLElement[], query: string): (Node | string)[] {
  const fuse = new Fuse(
    items.map(({ dataset }) => ({ ...dataset })),
    {
      keys: [{ name: 'title', weight: 3 }, 'search'],
      threshold: 0.3,
      ignoreLocation: true,
      ignoreDiacritics: true,
    },
  );
  const links = fuse
    .search(query.slice(0, 60), { limit: MAX_SUGGESTIONS })
    .map(({ item }) =>
      Object.assign(document.createElement('a'), { href: item.href, textContent: item.title }),
    );
  return links.length > 0 ? ['Did you mean:', ...links] : [];
}
