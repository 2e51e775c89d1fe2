import { guessColumns, type Column } from './layout/columns.ts';
import { readList } from './layout/read-list.ts';
import { readTable } from './layout/read-table.ts';
import { MenuFileError, Reading } from './reading.ts';
import {
  GUESSED_FROM_CELLS,
  guessLayout,
  indexOfField,
  lacksNames,
  type Layout,
  type Row,
} from './layout/table-layout.ts';
import { most } from './layout/words.ts';
import { decodeText } from './formats/decode-text.ts';
import { delimitedRows, SEPARATORS } from './formats/delimited-rows.ts';
import type { Grid } from './formats/grid.ts';
import { refuseIfOver } from './formats/limits.ts';
import { isZip, workbookSheets } from './formats/workbook-rows.ts';

const MAX_BYTES = 5 * 1024 * 1024;

export interface Table extends Grid {
  layout: Layout;
}

export interface MenuFile {
  /** What a manager may correct. A plain list has none. */
  table?: Table;
  /** By the columns as guessed, or as corrected. */
  read: (columns?: Column[]) => Reading;
}

export function refuseIfTooLarge(byteCount: number): void {
  if (byteCount > MAX_BYTES)
    throw new MenuFileError('The file is larger than 5 MB. Save just the menu, without pictures.');
}

/** Opens CSV, TSV, xlsx or pasted text. It tells them apart by content, whatever the file is called. */
export async function openMenuFile(bytes: Uint8Array): Promise<MenuFile> {
  refuseIfTooLarge(bytes.length);
  const file = isZip(bytes) ? await openWorkbook(bytes) : openText(decodeText(bytes));
  return {
    table: file.table,
    read(columns) {
      if (columns && indexOfField(columns, 'name') < 0)
        throw new MenuFileError('Choose the column that holds the names.');
      const reading = file.read(columns);
      if (reading.items.length > 0) return reading;
      throw new MenuFileError(
        'No menu items were found. A table needs a heading such as Name, Dish or Item, with rows below it.',
      );
    },
  };
}

export async function readMenuFile(bytes: Uint8Array): Promise<Reading> {
  return (await openMenuFile(bytes)).read();
}

function likeliest<T extends Grid>(tables: T[]): (T & Table)[] {
  return tables
    .flatMap((table) => {
      const layout = guessLayout(table.rows);
      return layout ? [{ ...table, layout }] : [];
    })
    .sort((a, b) => b.layout.score - a.layout.score);
}

const readAs = ({ rows, strays, layout }: Table, columns = layout.columns) =>
  withStrays(readTable(rows, { ...layout, columns }), strays);

function withStrays(reading: Reading, strays: Grid['strays']): Reading {
  for (const { line, text, reason } of strays) reading.skip(line, text, reason);
  return reading;
}

/** Rows of one width under headings that we do not know. A manager can say what they hold. */
function unknownLayout(rows: Row[]): Layout | undefined {
  const headings = rows[0]?.cells ?? [];
  const isEven = most(rows.slice(1), ({ cells }) => cells.length === headings.length);
  if (headings.length < 2 || !isEven || headings.join().match(/\d/)) return undefined;
  return { headerIndex: 0, columns: guessColumns(headings), score: 0 };
}

function openText(text: string): MenuFile {
  if (/^\s*(%PDF|\{\\rtf|<(!doctype|html|\?xml)|[[{]\s*["{])/i.test(text)) {
    throw new MenuFileError(
      'This kind of file cannot be read. Copy its text and paste that, or save it as CSV or xlsx.',
    );
  }
  for (const [line] of text.matchAll(/[^\r\n]+/g))
    refuseIfOver('characters in one line or cell', line.length);
  const samples = SEPARATORS.map((separator) => ({
    separator,
    ...delimitedRows(text, separator, { sample: true }),
  }));
  const [best] = likeliest(samples);
  const isNameless =
    (best?.layout.score ?? 0) <= GUESSED_FROM_CELLS && samples.some(({ rows }) => lacksNames(rows));
  if (best && !isNameless) {
    const table = { ...delimitedRows(text, best.separator), layout: best.layout };
    return { table, read: (columns) => readAs(table, columns) };
  }

  const [unknown] = samples.flatMap((sample) => {
    const layout = unknownLayout(sample.rows);
    return layout ? { ...sample, layout } : [];
  });
  return {
    table: unknown,
    read(columns) {
      if (unknown && columns)
        return readAs({ ...unknown, ...delimitedRows(text, unknown.separator) }, columns);
      refuseIfOver('rows', text.match(/\S.*/g)?.length ?? 0);
      if (!isNameless) return readList(text);
      throw new MenuFileError(
        'The table has no column of names. Add one, headed Name, Dish or Item.',
      );
    },
  };
}

/** Reads the sheet most like a menu, and any with the same columns, such as one for each course. */
async function openWorkbook(bytes: Uint8Array): Promise<MenuFile> {
  const sheets = (await workbookSheets(bytes)).filter(
    ({ rows, strays }) => rows.length + strays.length > 0,
  );
  const tables = likeliest(sheets);
  const [best] = tables;
  if (!best) {
    const rows = sheets.flatMap((sheet) => sheet.rows);
    const layout = unknownLayout(rows);
    const strays = sheets.flatMap((sheet) => sheet.strays);
    const table = layout && { rows, strays, layout };
    const asText = () => rows.map(({ cells }) => cells.join(' ')).join('\n');
    return {
      table,
      read: (columns) =>
        table && columns ? readAs(table, columns) : withStrays(readList(asText()), strays),
    };
  }

  const alike = tables.filter(
    ({ layout }) => JSON.stringify(layout.columns) === JSON.stringify(best.layout.columns),
  );
  return {
    table: best,
    read(columns) {
      const reading = new Reading();
      for (const { name } of sheets) {
        const table = alike.find((candidate) => candidate.name === name);
        if (table) reading.include(readAs(table, columns), alike.length > 1 ? name : undefined);
        else
          reading.warn(
            1,
            name,
            `This sheet was not read: its columns differ from those of “${best.name}”.`,
          );
      }
      return reading;
    },
  };
}
