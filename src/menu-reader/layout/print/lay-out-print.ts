import type { Flow } from '../../formats/flow.ts';
import type { Page, Pages } from '../../formats/pages.ts';
import type { Reading } from '../../reading.ts';
import { listKey } from '../list-key.ts';
import type { MenuFile } from '../menu-file.ts';
import { withNumbersBracketed } from './allergen-numbers.ts';
import { linesOfFlow } from './flow-lines.ts';
import { menuLinesOf, type MenuLine } from './menu-line.ts';
import { linesOfPages } from './page-lines.ts';
import { readPrint } from './read-print.ts';
import { textOf } from './typed-line.ts';

export function layOutPrint(content: Pages | Flow, foods: string[]): MenuFile {
  const pages = content.holds === 'pages' ? content.pages : [];
  const printed = content.holds === 'pages' ? linesOfPages(pages) : linesOfFlow(content);
  const { key, legends } = listKey(
    printed.map(({ runs }, line) => ({ line, text: textOf(runs) })),
    foods,
  );
  const typed = printed.map((line, index) =>
    legends.has(index) ? { ...line, isLegend: true } : line,
  );
  const lines = menuLinesOf(key.isNumbered ? withNumbersBracketed(typed) : typed);
  return {
    original: () => lines.map(({ line, text, place }) => ({ line, cells: [text], place })),
    read() {
      const reading = readPrint(lines, key);
      warnOfBlankPages(reading, pages, lines);
      return reading;
    },
  };
}

function warnOfBlankPages(reading: Reading, pages: Page[], lines: MenuLine[]): void {
  const lastLines = new Map(lines.map(({ line, place }) => [place?.page, line]));
  let line = 0;
  for (const [index, { spans }] of pages.entries()) {
    line = lastLines.get(index) ?? line;
    if (spans.length === 0) reading.warn(line + 1, '', { code: 'page_not_read', page: index + 1 });
  }
}
