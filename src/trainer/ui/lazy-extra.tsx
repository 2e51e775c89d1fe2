import { lazy, type ComponentType } from 'react';
import { loadCatalogues, type Catalogue } from '../locales/catalogues.ts';

/** A part that a screen can do without. If its code or its words cannot be fetched, it draws nothing. */
export function lazyExtra<Props>(
  load: () => Promise<ComponentType<Props>>,
  catalogues: Catalogue[],
) {
  return lazy<ComponentType<Props>>(() =>
    Promise.all([load(), loadCatalogues(catalogues)]).then(
      ([part]) => ({ default: part }),
      () => ({ default: () => <></> }),
    ),
  );
}
