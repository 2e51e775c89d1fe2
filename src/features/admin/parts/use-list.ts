import { useSearchParams } from 'wouter';
import { cleanLine } from '../../../domain/text.ts';

export const PAGE_SIZES = [10, 25, 50, 100];
const DEFAULT_PAGE_SIZE = 50;
const LAST_PAGE = 1_000_000;

/** A list's search, filters and page. They live in the address, so reload and Back keep them. */
export function useList() {
  const [params, setParams] = useSearchParams();
  const size =
    PAGE_SIZES.find((choice) => String(choice) === params.get('size')) ?? DEFAULT_PAGE_SIZE;
  const page = Math.min(LAST_PAGE, Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1));
  const get = (name: string) => cleanLine(params.get(name) ?? '');

  /** Any change but the page's own goes back to page 1. */
  function set(name: string, value: string, { replace = false } = {}): void {
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace });
  }

  return {
    search: get('q'),
    page,
    size,
    window: { page_size: size, skip: (page - 1) * size },
    get,
    set,
  };
}

export type List = ReturnType<typeof useList>;
