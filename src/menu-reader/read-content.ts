import type { Content } from './formats/content.ts';
import type { Column } from './layout/column.ts';
import { layOut } from './layout/lay-out.ts';
import type { OriginalLine, Table } from './layout/menu-file.ts';
import { isPrinted } from './formats/is-printed.ts';
import type { Reading } from './reading.ts';
import { MenuFileError, type Refusal } from './refusal.ts';

/** A reading without its methods, as it leaves a worker. */
export type Read = Pick<
  Reading,
  'items' | 'origins' | 'components' | 'skipped' | 'warnings' | 'allergensWithColumn' | 'foods'
> & { isPrinted?: boolean };

export type ReadContent = { table?: Table; original: OriginalLine[] } & (
  { reading: Read } | { refusal: Refusal }
);

/** A table comes back with a refusal too, since other columns may mend it. */
export function readContent(content: Content, foods: string[], columns?: Column[]): ReadContent {
  const file = layOut(content, foods);
  const table = file.table && {
    rows: file.table.rows,
    strays: file.table.strays,
    layout: file.table.layout,
  };
  try {
    const reading = Object.assign(file.read(columns), { isPrinted: isPrinted(content) });
    return { table, original: file.original(), reading };
  } catch (error) {
    if (!table || !(error instanceof MenuFileError)) throw error;
    return { table, original: file.original(), refusal: error.refusal };
  }
}
