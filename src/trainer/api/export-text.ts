import * as z from 'zod/mini';

const bookmarked = { part: z.string(), next: z.nullable(z.string()) };
const pageSchema = z.union([
  z.object({ ...bookmarked, rows: z.array(z.unknown()) }),
  z.object({ ...bookmarked, record: z.looseObject({}) }),
]);

/** Answers the page at a bookmark, or the first. */
export type PageFetcher = (bookmark: string | undefined) => Promise<unknown>;

/**
 * An export's JSON, in pieces of one page each, with a row on each line. It holds one page at a time.
 * A page that fails or makes no sense throws, so the closing brace comes only after the last row.
 */
export async function* exportText(
  fetchPage: PageFetcher,
  onProgress?: (rowsSoFar: number) => void,
): AsyncGenerator<string, void> {
  let bookmark: string | undefined;
  let open: { part: string; closing: string; hasRows: boolean } | undefined;
  let rowsSoFar = 0;

  do {
    const page = z.parse(pageSchema, await fetchPage(bookmark));
    let text = '';
    if (page.part !== open?.part) {
      text += `${open ? `${open.closing},` : '{'}\n  ${JSON.stringify(page.part)}: `;
      text += 'rows' in page ? '[' : JSON.stringify(page.record);
      open = { part: page.part, closing: 'rows' in page ? '\n  ]' : '', hasRows: false };
    }
    if ('rows' in page && page.rows.length > 0) {
      const lines = page.rows.map((row) => `\n    ${JSON.stringify(row)}`);
      text += (open.hasRows ? ',' : '') + lines.join(',');
      open.hasRows = true;
      rowsSoFar += lines.length;
      onProgress?.(rowsSoFar);
    }
    yield text;
    bookmark = page.next ?? undefined;
  } while (bookmark !== undefined);

  yield `${open.closing}\n}\n`;
}
