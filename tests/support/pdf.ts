import { readFile } from 'node:fs/promises';
import { extractText, getDocumentProxy } from 'unpdf';

export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const [, , width, height] = (await document.getPage(1)).view;
  const { totalPages, text } = await extractText(document, {
    mergePages: true,
  });
  return { pages: totalPages, size: [width, height], text: text.replace(/\s+/g, ' ') };
}

/** The widest name of each size of type, with no spaces and with spaces that waste half a line. */
export const widestNames = [
  [24, 10],
  [60, 14],
  [120, 19],
].flatMap(([length, word]) => [
  'W'.repeat(length),
  ''.padEnd(length, `${'W'.repeat(word)} `).trim(),
]);

export async function downloadPdf(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download PDF').click(),
  ]);
  return { name: file.suggestedFilename(), ...(await readPdf(await readFile(await file.path()))) };
}
