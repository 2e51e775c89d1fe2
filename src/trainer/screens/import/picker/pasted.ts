/** What is in the box, and what else the clipboard held when it was last pasted into. */
export interface Pasted {
  text: string;
  clipboard?: { text: string; html: string };
}

const FROM_SPREADSHEET = /office:excel|sheets-html-origin|data-sheets-|content="Excel\.Sheet/i;
/** A code editor and a browser's view of a text file wrap plain lines in markup. */
const FROM_PLAIN_TEXT = /<pre[\s>]|font-family:[^>]{0,200}monospace/i;
const HAS_BLOCKS = /<(?:h[1-6]|p|li|dt|td|div)[\s>]/i;

const tidy = (text: string) => text.replace(/\r\n?/g, '\n').trim();

/** Cells copied from any table come as rows of one width, and are read best as they are. */
function isRowsOfCells(text: string, html: string): boolean {
  const lines = text.replace(/\r/g, '').split('\n').filter(Boolean);
  const widths = new Set(lines.map((line) => line.split('\t').length));
  return /<table[\s>]/i.test(html) && widths.size === 1 && !widths.has(1);
}

/** The paste as a web page, with its headings and type, if it was one and has not been edited. */
export function pageIn({ text, clipboard }: Pasted): File | undefined {
  if (!clipboard || tidy(clipboard.text) !== tidy(text)) return undefined;
  const { html } = clipboard;
  if (!HAS_BLOCKS.test(html) || FROM_SPREADSHEET.test(html) || FROM_PLAIN_TEXT.test(html))
    return undefined;
  if (isRowsOfCells(clipboard.text, html)) return undefined;
  // The mark outweighs whatever encoding the copied page named.
  return new File(['\uFEFF<!doctype html>', html], 'pasted.html', { type: 'text/html' });
}
