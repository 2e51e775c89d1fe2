import { matchesSearch } from '../domain/search.ts';
import { counted } from '../domain/wording.ts';
import { CHUNK_FAILED, loadChunk } from '../lib/chunk-failure.ts';

/**
 * An item has `data-search` (its text), `data-title` and `data-href`. A `data-search-group` hides
 * when all its items do. Substring decides the results; near matches are only ever suggested, and
 * also draw on an item's `data-keywords`.
 */
export function startListSearch(root: HTMLElement): void {
  const input = root.querySelector('input');
  const status = root.querySelector('[role=status]');
  const suggestions = root.querySelector('[data-suggestions]');
  if (!input || !status || !suggestions) return;
  const items = [...document.querySelectorAll<HTMLElement>('[data-search]')];

  const filter = () => {
    const query = input.value.trim();
    for (const item of items) item.hidden = !matchesSearch(item.dataset.search ?? '', query);
    for (const group of document.querySelectorAll<HTMLElement>('[data-search-group]')) {
      group.hidden = !group.querySelector('[data-search]:not([hidden])');
    }

    const shown = items.filter((item) => !item.hidden).length;
    const count = counted(shown, 'result');
    status.textContent = query && (shown > 0 ? count : (root.dataset.noMatch ?? ''));
    suggestions.textContent = shown > 0 ? '' : 'Loading...';
    if (shown === 0) void suggest(query);
  };

  const suggest = async (query: string) => {
    const found = await loadChunk(import('./near-matches.ts')).then(
      ({ nearMatches }) => nearMatches(items, query),
      () => [CHUNK_FAILED],
    );
    if (query === input.value.trim()) suggestions.replaceChildren(...found);
  };

  const onInput = () => {
    filter();
    const query = input.value.trim();
    history.replaceState(
      null,
      '',
      location.pathname + (query && `?q=${encodeURIComponent(query)}`),
    );
  };

  input.addEventListener('input', onInput);
  // A link to a hidden item on this page would go nowhere.
  suggestions.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLAnchorElement) || !target.hash) return;
    input.value = '';
    history.replaceState(null, '', location.pathname);
    for (const item of document.querySelectorAll<HTMLElement>('[data-search], [data-search-group]'))
      item.hidden = false;
    setTimeout(filter);
  });

  input.value ||= new URLSearchParams(location.search).get('q') ?? '';
  filter();
}
