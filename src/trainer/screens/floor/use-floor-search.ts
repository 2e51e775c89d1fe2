import { useMemo, useState } from 'react';
import type { Found, menuFinder } from '../../../domain/menu/menu-search.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { loadChunk } from '../../../lib/chunk-failure.ts';
import { useLanguage } from '../../sync/language.ts';

type Code = { menuFinder: typeof menuFinder } | 'absent' | 'loading' | 'failed';

/** The dictionary is too large for a first screen. `prepare` fetches it, offline from the service worker. */
export function useFloorSearch<T extends Listing>(items: T[], query: string) {
  const language = useLanguage();
  const [code, setCode] = useState<Code>('absent');
  const find = useMemo(
    () => (typeof code === 'object' ? code.menuFinder(items, language) : undefined),
    [code, items, language],
  );
  const found = useMemo(
    (): Found<T> | undefined => (query ? find?.(query) : undefined),
    [find, query],
  );

  function prepare() {
    if (code !== 'absent' && code !== 'failed') return;
    setCode('loading');
    loadChunk(import('../../../domain/menu/menu-search.ts')).then(setCode, () => setCode('failed'));
  }
  return { found, prepare, hasFailed: code === 'failed' };
}
