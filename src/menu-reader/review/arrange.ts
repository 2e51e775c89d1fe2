import { isItem, type HeadingRow, type ItemRow, type Row } from './row.ts';

/** A row, and the section that it is listed under. Those in doubt are under none. */
export interface Listed {
  row: ItemRow | HeadingRow;
  section?: string;
}

/** The doubtful items, then each section where it first appears, led by its heading. */
export function arranged(rows: Row[]): Listed[] {
  const isFirst = (row: Row) => isItem(row) && row.isListedFirst === true;
  const listed = rows.filter((row) => row.is !== 'skipped');
  const sections = Map.groupBy(
    listed.filter((row) => !isFirst(row)),
    (row) => (isItem(row) ? (row.item.section ?? '') : row.text),
  );
  return [
    ...listed.filter(isFirst).map((row) => ({ row })),
    ...[...sections].flatMap(([section, members]) =>
      members
        .toSorted((a, b) => Number(isItem(a)) - Number(isItem(b)))
        .map((row) => ({ row, section })),
    ),
  ];
}

/** The items that are printed before and after it, wherever they are listed. */
export function neighboursOf(rows: Row[], row: ItemRow): { above?: ItemRow; below?: ItemRow } {
  const items = rows.filter(isItem);
  const index = items.indexOf(row);
  return { above: items[index - 1], below: items[index + 1] };
}
