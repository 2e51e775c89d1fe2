import { lazy, type ComponentType } from 'react';
import { loadChunk } from '../../lib/chunk-failure.ts';
import { loadCatalogues, type Catalogue } from '../locales/catalogues.ts';

/**
 * A screen whose code and words arrive when it is first opened. It names the catalogues that it needs
 * beyond `staff`.
 */
export function lazyScreen<Props>(
  load: () => Promise<ComponentType<Props>>,
  catalogues: Catalogue[],
) {
  return lazy(async () => {
    const [screen] = await loadChunk(Promise.all([load(), loadCatalogues(catalogues)]));
    return { default: screen };
  });
}
