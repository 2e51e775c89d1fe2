import { createContext } from 'react';
import type { Content } from '../../../../menu-reader/formats/content.ts';
import type { Page } from '../../../../menu-reader/formats/pages.ts';
import type { OriginalLine, Table } from '../../../../menu-reader/layout/menu-file.ts';
import { headingsOf } from '../../../../menu-reader/review/columns.ts';

/** How the original looks: its pages, where it has pictures of them, and its headings, if it is a table. */
export interface Print {
  pages: PicturedPage[];
  headings: string[];
  /** The index in the original of the line that has those. */
  headingsAt?: number;
}

export interface PicturedPage extends Page {
  url: string;
}

export function printOf(
  content: Content,
  pictureUrls: string[],
  { table, original }: { table?: Table; original: OriginalLine[] },
): Print {
  const pages = content.holds === 'pages' ? content.pages : [];
  const headings = table ? headingsOf(table) : [];
  const headingsAt = original.findIndex(({ cells }) => cells.join() === headings.join());
  return {
    pages: pictureUrls.flatMap((url, index) => (pages[index] ? { ...pages[index], url } : [])),
    headings,
    headingsAt: headingsAt < 0 ? undefined : headingsAt,
  };
}

export const PrintContext = createContext<Print>({ pages: [], headings: [] });
