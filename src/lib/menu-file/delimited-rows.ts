import Papa from 'papaparse';
import { MenuFileError } from '../../domain/menu/import/reading.ts';
import { upright, type Row } from '../../domain/menu/import/table-layout.ts';
import { cleanLine } from '../../domain/text.ts';
import { rowOf } from './row-of.ts';

export const SEPARATORS = ['\t', ';', ',', '|'];

/** The rows that are not blank, each with the line of the file that it starts on. */
export function delimitedRows(text: string, delimiter: string, { sample = false } = {}): Row[] {
  const source = text.replace(/\r\n?/g, '\n');
  const { data, errors } = Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    preview: sample ? 100 : 0,
  });

  let nextLine = 1;
  const rows = data.map((cells) => {
    const line = nextLine;
    nextLine += cells.join('').split('\n').length;
    return rowOf(line, cells, cellText);
  });

  // An unclosed quote swallows the lines after it, and with them their items.
  const swallowing = errors.find(
    ({ type, row = 0 }) => type === 'Quotes' && data[row]?.join('').trim().includes('\n'),
  );
  if (swallowing && !sample) {
    throw new MenuFileError(
      `Line ${rows[swallowing.row ?? 0]?.line} opens a quotation mark that is not closed properly. Mend it, and try again.`,
    );
  }
  return upright(rows.filter(({ cells }) => cells.some((cell) => /[^-:= ]/.test(cell))));
}

/** Undoes the two ways of making a spreadsheet keep a cell as text, and quotes after a space. */
function cellText(cell: string): string {
  return cleanLine(cell)
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?='*[=+\-@"])/, '');
}
