import { elementTree } from './document/element-tree.ts';
import type { Flow } from './flow.ts';
import { pageBlocks } from './html/page-blocks.ts';

const SAMPLE_LENGTH = 20_000;
/** What Windows puts before the HTML on its clipboard. */
const CLIPBOARD_HEADING = /^Version:[\d.]+\s+StartHTML:[^<]*/;
const PROLOGUE = /^(?:(?:<\?xml[^<>]*>|<!--[^>]*-->)\s*)+/;
const WHOLE_PAGE = /^<(?:!doctype\s+html|html|head|body|meta)[\s>]/i;
const LINE_MAKER = /<(?:div|p|h[1-6]|tr|li|dt|br|pre)[\s/>]/i;
const BREAK_AT_END = /<br ?\/?>[ \t]*[\r\n]/gi;
/** A separator after a closing tag. */
const NEXT_CELL = /<\/\w+>"?[,;\t|]"?[^\s<]|<\/(?:p|div|h\d)>"?[,;|]/i;

const withoutHeading = (text: string) => text.trimStart().replace(CLIPBOARD_HEADING, '');
const linesIn = (text: string) => text.split(/[\r\n]+/).filter((line) => line.trim());

/** A list or a table that only has markup in some of its cells is not one. */
export function isWebPage(text: string): boolean {
  const start = withoutHeading(text).slice(0, SAMPLE_LENGTH).replace(PROLOGUE, '');
  if (WHOLE_PAGE.test(start)) return true;
  if (!LINE_MAKER.test(text) || text.trimStart().startsWith('<?xml')) return false;
  const lines = linesIn(start);
  if (lines.filter((line) => NEXT_CELL.test(line)).length * 2 > lines.length) return false;

  // In a list, the lines lie outside every element, and only their ends divide them.
  const loose = elementTree(start).children.filter((child) => typeof child === 'string');
  const listed = linesIn(loose.join('')).length - (start.match(BREAK_AT_END)?.length ?? 0);
  if (/^<[a-z!]/i.test(start)) return listed * 2 < lines.length || lines.length === 1;
  // A part of a page may begin with its title, but not with a table's headings.
  const [title = ''] = start.split(/[<\r\n]/, 1);
  return !/[,;\t|]/.test(title) && listed <= 1 && start.split(LINE_MAKER).length > 2;
}

/** A whole page, or a part of one. */
export function flowOfWebPage(html: string): Flow {
  return { holds: 'flow', blocks: pageBlocks(elementTree(withoutHeading(html))) };
}
