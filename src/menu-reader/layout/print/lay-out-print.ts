import type { Flow } from '../../formats/flow.ts';
import type { Pages } from '../../formats/pages.ts';
import type { MenuFile } from '../menu-file.ts';
import { linesOfFlow } from './flow-lines.ts';
import { menuLinesOf } from './menu-line.ts';
import { linesOfPages } from './page-lines.ts';
import { readPrint } from './read-print.ts';

export function layOutPrint(content: Pages | Flow, foods: string[]): MenuFile {
  const lines = menuLinesOf(
    content.holds === 'pages' ? linesOfPages(content.pages) : linesOfFlow(content),
  );
  return {
    original: () => lines.map(({ line, text, place }) => ({ line, cells: [text], place })),
    read: () => readPrint(lines, foods),
  };
}
