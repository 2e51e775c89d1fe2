import { createContext } from 'react';
import type { Content } from '../../../../menu-reader/formats/content.ts';
import type { Page } from '../../../../menu-reader/formats/pages.ts';
import type { OriginalLine, Table } from '../../../../menu-reader/layout/menu-file.ts';
import type { Read } from '../../../../menu-reader/read-content.ts';
import { headingsOf } from '../../../../menu-reader/review/columns.ts';

/** How the original looks: its pages, where it has pictures of them, and its headings, if it is a table. */
export interface Print {
  pages: PicturedPage[];
  headings: string[];
  /** The lines that have those, by their index in the original. A chart repeats them. */
  headingsAt: number[];
}

export interface PicturedPage extends Page {
  url: string;
}

export function printOf(
  content: Content,
  pictureUrls: string[],
  { table, original, reading }: { table?: Table; original: OriginalLine[]; reading: Read },
): Print {
  const pages = content.holds === 'pages' ? content.pages : [];
  const headings = table ? headingsOf(table) : [];
  const worded = headings.join();
  const repeats = new Set(
    reading.skipped.flatMap(({ line, reason }) =>
      reason.code === 'repeated_headings' ? line : [],
    ),
  );
  const headingsAt = original.flatMap(({ line, cells }, index) =>
    repeats.has(line) || cells.join() === worded ? index : [],
  );
  return {
    pages: pictureUrls.flatMap((url, index) => (pages[index] ? { ...pages[index], url } : [])),
    headings,
    headingsAt,
  };
}

export const PrintContext = createContext<Print>({ pages: [], headings: [], headingsAt: [] });
