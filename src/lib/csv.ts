import Papa from 'papaparse';

/** A zip code is wrapped, since a spreadsheet would read 02138 as the number 2138. */
export type Cell = string | number | { zip: string };

export type CsvColumns<Row> = Record<string, (row: Row) => Cell>;

/** Tells Excel that the file is UTF-8. */
const BOM = '\ufeff';
const FORMULA = /^\s*[=+\-@]/;

function asText(cell: Cell): string | number {
  // Only digits ever go inside this formula.
  if (typeof cell === 'object')
    return /^0\d+$/.test(cell.zip) ? `="${cell.zip}"` : asText(cell.zip);
  return typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell;
}

export function toCsv<Row>(columns: CsvColumns<Row>, rows: Row[]): string {
  const cells = rows.map((row) => Object.values(columns).map((read) => asText(read(row))));
  // Quoted, so that a spreadsheet which splits on semicolons cannot find a formula inside a cell.
  return `${BOM}${Papa.unparse([Object.keys(columns), ...cells], { quotes: (cell) => String(cell).includes(';') })}\r\n`;
}
