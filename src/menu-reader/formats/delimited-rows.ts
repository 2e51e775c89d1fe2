import Papa from 'papaparse';
import { MenuFileError } from '../refusal.ts';
import { cleanLine } from '../../domain/text.ts';
import type { Grid, Row } from './content.ts';
import { GridBuilder } from './grid.ts';

export const SEPARATORS = ['\t', ';', ',', '|'];

const SAMPLE = { rows: 100, columns: 1000 };

/** The rows that are not blank, each with the line of the file that it starts on. */
export function delimitedRows(text: string, delimiter: string, { sample = false } = {}): Grid {
  const grid = new GridBuilder(cellText);
  let line = 1;
  Papa.parse<string[]>(withQuotedWordsKept(text.replace(/\r\n?/g, '\n'), delimiter), {
    delimiter,
    newline: '\n',
    preview: sample ? SAMPLE.rows : 0,
    step({ data, errors }) {
      const content = data.join('');
      // An unclosed quote swallows the lines after it, and with them their items.
      if (
        !sample &&
        errors.some(({ type }) => type === 'Quotes') &&
        content.trim().includes('\n')
      ) {
        throw new MenuFileError({ code: 'unclosed_quote', line });
      }
      // A sample may be split at the wrong mark, so it is cut short and never refused.
      const cells = sample ? data.slice(0, SAMPLE.columns) : data;
      cells.forEach((cell, column) => grid.add(line, column, cell, data.length));
      line += content.split('\n').length;
    },
  });

  const { rows, strays } = grid.take();
  return { rows: rows.filter(isMoreThanARule), strays };
}

/** `"Famous" Wings` starts with a quotation mark that is no part of the format. It gets some that are. */
function withQuotedWordsKept(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\n]`;
  const quotedCell = `"[^"]*(?:""[^"]*)*"(?= *(?:${edge}|$))`;
  const plain = `[^"${delimiter}\\n]`;
  // In `"12" pizza, large"` a later mark closes the cell. Tabs are never quoted in that way.
  const closesLater =
    delimiter === '\t' ? '' : `(?![^"\\n]{0,200}[^"\\s${delimiter}]"(?:${edge}|$))`;
  const quotedWords = `"${plain}*"(?<! ")${closesLater}${plain}[^${delimiter}\\n]*`;
  // Between tabs, a mark that closes no cell is only a slip.
  const unclosed = delimiter === '\t' ? `|"${plain}{1,1000}(?=${edge}|$)` : '';
  return text.replace(
    new RegExp(`(?<=^|${edge})(?:${quotedCell}|(${quotedWords}${unclosed}))`, 'g'),
    (cell, words?: string) => {
      if (words) return quoted(words);
      if (!swallowsRows(cell, delimiter)) return cell;
      const end = cell.search(new RegExp(edge));
      return quoted(cell.slice(0, end)) + cell.slice(end);
    },
  );
}

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

/** A stray quotation mark, and a later one that means inches, have whole rows between them. */
function swallowsRows(cell: string, delimiter: string): boolean {
  if (!cell.includes('\n') || !cell.includes(delimiter)) return false;
  const lines = cell.split('\n').map((line) => line.split(delimiter));
  const between = lines.slice(1, -1);
  const width = (lines[0]?.length ?? 0) + (lines.at(-1)?.length ?? 0) - 1;
  const isRow = (cells: string[]) =>
    cells.length === width &&
    (delimiter === '\t' || cells.some((text) => /^[\d.,\p{Sc}]+$/u.test(text)));
  const endsInInches = /\d"$/.test(cell);
  if (delimiter === '\t' && endsInInches) return true;
  return (delimiter === '\t' || endsInInches) && between.length > 0 && between.every(isRow);
}

const isMoreThanARule = ({ cells }: Row) => cells.some((cell) => /[^-:= ]/.test(cell));

/** Undoes the two ways of making a spreadsheet keep a cell as text, and quotes after a space. */
function cellText(cell: string): string {
  return cleanLine(cell)
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?='*[=+\-@"])/, '');
}
