import { isItem, type HeadingRow, type ItemRow, type Row } from './row.ts';

/** What is listed together. The doubtful items have no section. */
export interface Group {
  key: string;
  section?: string;
}

export interface Listed {
  row: ItemRow | HeadingRow;
  group: Group;
}

/** The doubtful items, then each section where it first appears. A heading always begins one. */
export function arranged(rows: Row[]): Listed[] {
  const doubtful: Group = { key: 'doubtful' };
  const members = new Map<Group, Listed[]>([[doubtful, []]]);
  const latest = new Map<string, Group>();

  function groupOf(row: Listed['row']): Group {
    if (isItem(row) && row.isListedFirst) return doubtful;
    const section = isItem(row) ? (row.item.section ?? '') : row.text;
    const begun = isItem(row) ? latest.get(section) : undefined;
    const group = begun ?? { key: isItem(row) ? `in ${section}` : row.key, section };
    latest.set(section, group);
    return group;
  }

  for (const row of rows.filter((one) => one.is !== 'skipped')) {
    const group = groupOf(row);
    if (!members.has(group)) members.set(group, []);
    members.get(group)?.push({ row, group });
  }
  return [...members.values()].flat();
}

/** Less the headings with nothing listed under them, unless one is chosen or was made of an item. */
export function withoutEmptyHeadings(listed: Listed[], chosenKey?: string): Listed[] {
  const filled = new Set(listed.flatMap(({ row, group }) => (isItem(row) ? group : [])));
  return listed.filter(
    ({ row, group }) => isItem(row) || filled.has(group) || row.key === chosenKey || row.was,
  );
}

/** The items that are printed before and after it, wherever they are listed. */
export function neighboursOf(rows: Row[], row: ItemRow): { above?: ItemRow; below?: ItemRow } {
  const items = rows.filter(isItem);
  const index = items.indexOf(row);
  return { above: items[index - 1], below: items[index + 1] };
}
