import type { Content } from '../formats/content.ts';
import { isPrinted } from '../formats/is-printed.ts';
import { linesOfText } from '../formats/text.ts';
import { MenuFileError } from '../refusal.ts';

import { indexOfField } from './column.ts';
import { layOutFlowTables } from './lay-out-flow-tables.ts';
import { layOutLines } from './lay-out-lines.ts';
import { layOutPages } from './lay-out-pages.ts';
import { layOutSheets } from './lay-out-sheets.ts';
import type { MenuFile } from './menu-file.ts';
import { heedNotices } from './notices.ts';
import { layOutPrint } from './print/lay-out-print.ts';

/** `foods` are the restaurant's own avoidances, which a file may name as it names allergens. */
export function layOut(content: Content, foods: string[]): MenuFile {
  if (content.holds === 'flow' && content.blocks.length === 0)
    throw new MenuFileError({ code: 'no_text' });
  const file = guessed(content, foods);
  return {
    ...file,
    read(columns) {
      if (columns && indexOfField(columns, 'name') < 0)
        throw new MenuFileError({ code: 'no_name_column_chosen' });
      const reading = file.read(columns);
      if (reading.items.length + reading.components.length === 0)
        throw new MenuFileError({
          code: isPrinted(content) && !file.table ? 'no_printed_items' : 'no_items',
        });
      heedNotices(reading);
      reading.shortenSkipped();
      return reading;
    },
  };
}

function guessed(content: Content, foods: string[]): MenuFile {
  if (content.holds === 'sheets') return layOutSheets(content, foods);
  if (content.holds === 'text') return layOutLines(linesOfText(content.text), foods);
  if (content.holds === 'pages') return layOutPages(content.pages, foods);
  return layOutFlowTables(content, foods) ?? layOutPrint(content, foods);
}
