import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { cleanLine } from '../../../domain/text.ts';

export const PAGE_SIZES = [10, 25, 50, 100];
const DEFAULT_PAGE_SIZE = 50;
const LAST_PAGE = 1_000_000;
const TYPING_PAUSE_MS = 250;

/**
 * A list's search, filters and page. They live in the address alone, to the last key pressed, so
 * reload and Back keep them and no control can disagree with the rows.
 */
export function useList() {
  // wouter's own parameters are decoded twice, which would turn a typed %41 into A.
  const address = useSearch();
  const params = new URLSearchParams(address);
  const [, setParams] = useSearchParams();
  const size =
    PAGE_SIZES.find((choice) => String(choice) === params.get('size')) ?? DEFAULT_PAGE_SIZE;
  const page = Math.min(LAST_PAGE, Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1));
  const get = (name: string) => cleanLine(params.get(name) ?? '');

  const [typing, setTyping] = useState<{ address: string; searchBefore: string }>();
  const search = typing?.address === address ? typing.searchBefore : get('q');
  useEffect(() => {
    const timer = setTimeout(() => setTyping(undefined), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typing]);

  /** Any change but the page's own goes back to page 1. */
  function set(name: string, value: string, { replace = false } = {}): void {
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace });
  }

  function type(text: string): void {
    set('q', text, { replace: true });
    setTyping({ address: location.search, searchBefore: search });
  }

  return {
    /** For the rows on screen, which wait for a pause in the typing. `get('q')` does not wait. */
    search,
    typed: params.get('q') ?? '',
    page,
    size,
    window: { page_size: size, skip: (page - 1) * size },
    get,
    set,
    type,
  };
}

export type List = ReturnType<typeof useList>;
