import { useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import type { PostState } from '../../../domain/blog/post-state.ts';
import { MANIFEST_PATH, manifestSchema } from '../../../domain/blog/site-manifest.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { When } from '../parts/when.tsx';

const POLL_MS = 5000;

/** What the deployed site holds. It is a static file, so asking often costs no function time. */
export function useManifest() {
  return useQuery({
    queryKey: ['manifest'],
    queryFn: async () =>
      z.parse(manifestSchema, await (await fetch(MANIFEST_PATH, { cache: 'no-cache' })).json()),
    refetchInterval: POLL_MS,
  });
}

interface Listed {
  title: string;
  slug: string;
  author: string;
  publishDate: string | number;
  tags: string[];
  /** Unknown until the site has been asked. */
  state?: PostState;
  /** An MDX file has the same slug, and wins. */
  isHidden?: boolean;
  /** The site shows alt text in place of one. */
  lacksPicture?: boolean;
}

export function postColumns<Row>(listed: (row: Row) => Listed): Column<Row>[] {
  return [
    { label: 'Title', cell: (row) => <Title {...listed(row)} /> },
    { label: 'State', cell: (row) => <State {...listed(row)} /> },
    { label: 'Date', cell: (row) => <When at={listed(row).publishDate} /> },
    { label: 'Author', cell: (row) => listed(row).author },
    { label: 'Tags', cell: (row) => listed(row).tags.join(', ') || '—' },
  ];
}

function Title({ title, slug, state, isHidden, lacksPicture }: Listed) {
  const path = `/blog/${slug}`;
  return (
    <>
      <strong>{title}</strong>
      <p className="small">{state === 'Live' && !isHidden ? <a href={path}>{path}</a> : path}</p>
      {lacksPicture && <p className="badge alert">A picture is missing</p>}
    </>
  );
}

function State({ state, isHidden }: Listed) {
  if (isHidden) return <span className="badge alert">Hidden by an MDX file</span>;
  return state ? <span className={state === 'Live' ? 'badge gain' : 'badge'}>{state}</span> : '…';
}
