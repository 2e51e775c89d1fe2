import { useMemo } from 'react';
import { menuSearch } from '../../domain/menu/menu-search.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import { useLanguage } from '../sync/language.ts';

/** For a manager's screens. It brings the dictionary, which the floor's menu loads only on first use. */
export function useMenuSearch<T extends Listing>(items: T[]): (query: string) => T[] {
  const language = useLanguage();
  return useMemo(() => menuSearch(items, language), [items, language]);
}
