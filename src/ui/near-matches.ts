import Fuse from 'fuse.js';

const MAX_SUGGESTIONS = 3;

/** The items, given by their `data-` attributes, that are closest to a query. */
export function nearest(items: DOMStringMap[], query: string): DOMStringMap[] {
  const fuse = new Fuse(items, {
    keys: [{ name: 'title', weight: 3 }, { name: 'keywords', weight: 3 }, 'search'],
    threshold: 0.3,
    ignoreLocation: true,
    ignoreDiacritics: true,
    useTokenSearch: true,
  });
  return fuse.search(query.slice(0, 60), { limit: MAX_SUGGESTIONS }).map(({ item }) => item);
}

/** Links to offer for a query which matched no item. */
export function nearMatches(items: HTMLElement[], query: string): (Node | string)[] {
  const links = nearest(
    items.map(({ dataset }) => ({ ...dataset })),
    query,
  ).map(({ href, title }) =>
    Object.assign(document.createElement('a'), { href, textContent: title }),
  );
  return links.length > 0 ? ['Did you mean:', ...links] : [];
}
