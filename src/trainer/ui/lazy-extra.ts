import { lazy, type ComponentType } from 'react';
import { loadCatalogues, type Catalogue } from '../locales/catalogues.ts';

/** A part that its screen does without when its code or its words cannot be fetched. */
export function lazyExtra(load: () => Promise<ComponentType>, catalogues: Catalogue[]) {
  return lazy<ComponentType>(() =>
    Promise.all([load(), loadCatalogues(catalogues)]).then(
      ([part]) => ({ default: part }),
      () => ({ default: () => null }),
    ),
  );
}
