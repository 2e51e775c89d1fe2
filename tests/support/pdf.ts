import { extractText, getDocumentProxy } from 'unpdf';

export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const [, , width, height] = (await document.getPage(1)).view;
  const { totalPages, text } = await extractText(document, {
    mergePages: true,
  });
  return { pages: totalPages, size: [width, height], text: text.replace(/\s+/g, ' ') };
}
