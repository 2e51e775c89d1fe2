import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportText } from './export-text.ts';

const fetcherOf = (pages: object[]) => (bookmark: string | undefined) => {
  const index = Number(bookmark ?? 0);
  const next = index + 1 < pages.length ? String(index + 1) : null;
  return Promise.resolve({ next, ...pages[index] });
};

async function joined(pieces: AsyncIterable<string>) {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}

const head = { part: 'company', record: { name: 'Joe’s "Place"' } };

test('however the rows fall into pages, the file holds each once and in order', async () => {
  const pagesOfRows = fc.array(fc.array(fc.record({ text: fc.string() })), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.array(pagesOfRows, { maxLength: 4 }), async (tables) => {
      const pages = tables.flatMap((table, n) => table.map((rows) => ({ part: `t${n}`, rows })));
      let counted = 0;
      const text = await joined(exportText(fetcherOf([head, ...pages]), (n) => (counted = n)));
      expect(JSON.parse(text)).toEqual({
        company: head.record,
        ...Object.fromEntries(tables.map((table, n) => [`t${n}`, table.flat()])),
      });
      expect(counted).toBe(tables.flat(2).length);
    }),
  );
});

test.each([
  ['no rows', { part: 'answers' }],
  ['no word of what follows', { part: 'answers', rows: [], next: undefined }],
])('a page with %s is a failure, and not the end', async (_, page) => {
  await expect(joined(exportText(fetcherOf([head, page])))).rejects.toThrow();
});
