import { elementTree } from './document/element-tree.ts';
import type { Flow } from './flow.ts';
import { pageBlocks } from './html/page-blocks.ts';

const SAMPLE_LENGTH = 20_000;
/** What Windows puts before the HTML on its clipboard. */
const CLIPBOARD_HEADING = /^Version:[\d.]+\s+StartHTML:[^<]*/;
const WHOLE_PAGE = /^<(?:!doctype html|html|head|body|meta|!--)/i;
const XHTML = /^<\?xml[^<>]*>\s*<(?:!doctype html|html)/i;
const FIRST_TAG =
  /^<(?:div|p|h[1-6]|table|tbody|thead|tr|[uod]l|li|dt|section|article|main|header|nav|aside|span|font|center|pre|style|script|link|title|form|figure|img|br|hr|strong|em|[abiu])(?=[\s/>])/i;
const LINE_MAKER = /<(?:div|p|h[1-6]|tr|li|dt|br|pre)[\s/>]/i;
/** A separator after a closing tag, or between two cells that have no markup. */
const NEXT_CELL = /<\/\w+>"?[,;\t|]"?[^\s<]|<\/(?:p|div|h\d)>"?[,;|]/i;

/** A list or a table that only has markup in some of its cells is not one. */
export function isWebPage(text: string): boolean {
  const start = text.trimStart().slice(0, SAMPLE_LENGTH).replace(CLIPBOARD_HEADING, '');
  if (WHOLE_PAGE.test(start) || XHTML.test(start)) return true;
  if (!FIRST_TAG.test(start) || !LINE_MAKER.test(start)) return false;
  const lines = start.split(/[\r\n]+/).filter((line) => line.trim());
  const rows = lines.filter((line) => NEXT_CELL.test(line) && !line.trimEnd().endsWith('>'));
  if (rows.length * 2 > lines.length) return false;
  // In a list, the lines lie outside every element, and only their ends divide them.
  const { children } = elementTree(start);
  const breaks = start.match(/<br[\s/>]/gi)?.length ?? 0;
  const loose = children.filter((child) => typeof child === 'string').join('');
  const looseLines = loose.split(/[\r\n]+/).filter((line) => line.trim());
  return (looseLines.length - breaks) * 2 < lines.length;
}

/** A whole page, or a part of one. */
export function flowOfWebPage(html: string): Flow {
  const page = elementTree(html.trimStart().replace(CLIPBOARD_HEADING, ''));
  return { holds: 'flow', blocks: pageBlocks(page) };
}
