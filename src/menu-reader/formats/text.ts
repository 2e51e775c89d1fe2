import { MenuFileError } from '../refusal.ts';
import type { Content, Line, Lines } from './content.ts';
import type { Format } from './format.ts';
import { decodeText } from './decode-text.ts';
import { delimitedRows, SEPARATORS } from './delimited-rows.ts';
import { refuseIfOver } from './limits.ts';
import { flowOfWebPage, isWebPage } from './web-page.ts';

const OTHER_FORMAT =
  /^\s*(%PDF|\{\\rtf|<(!doctype|\?xml)|From: <Saved by|MIME-Version:|[[{]\s*["{])/i;
const SAMPLE_LENGTH = 2000;

/** CSV, TSV, a typed list or a web page. Text has no signature, so it takes what no other format does. */
export const plainText: Format = {
  recognises: () => true,
  open: async (bytes) => contentOfText(await decodeText(bytes)),
};

export function contentOfText(text: string): Content {
  const controls = text.slice(0, SAMPLE_LENGTH).match(/(?![\t\n\r\f\v])\p{Cc}/gu) ?? [];
  if (controls.length > 3) throw new MenuFileError({ code: 'not_text' });
  if (isWebPage(text)) return flowOfWebPage(text);
  if (OTHER_FORMAT.test(text)) throw new MenuFileError({ code: 'unsupported_format' });
  // A pattern that matches the lines themselves can run out of stack on a huge one.
  for (const line of text.split(/[\r\n]/)) refuseIfOver('line_length', line.length);
  return { holds: 'text', text };
}

export function linesOfText(text: string): Lines {
  return {
    lines: () => numberedLines(text),
    splits: SEPARATORS.map((separator) => ({
      firstRows: delimitedRows(text, separator, { sample: true }),
      allRows: () => delimitedRows(text, separator),
    })),
  };
}

function numberedLines(source: string): Line[] {
  refuseIfOver('rows', source.match(/\S.*/g)?.length ?? 0);
  return source
    .split(/\r\n?|\n/)
    .flatMap((text, index) => (text.trim() ? { line: index + 1, text } : []));
}
