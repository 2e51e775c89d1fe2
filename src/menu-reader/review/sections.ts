import type { ImportedItem } from '../reading.ts';
import { isItem, withoutBlanks, type ItemRow, type Row } from './row.ts';

/** The row as a heading, or a heading under a new name. */
export function asHeading(rows: Row[], index: number, text: string): Row[] {
  const row = rows[index];
  if (!row) return rows;
  const was = row.is === 'skipped' ? undefined : isItem(row) ? row : row.was;
  const heading: Row = { is: 'heading', key: row.key, at: row.at, text, was };
  return withSectionBelow(rows, index, text).with(index, heading);
}

/** The row as an item. What stood under a heading joins the section above it. */
export function asItemRow(rows: Row[], index: number, item: ImportedItem): Row[] {
  const row = rows[index];
  if (!row || isItem(row)) return rows;
  const section = sectionAbove(rows, index);
  const made: ItemRow = (row.is === 'heading' ? row.was : undefined) ?? {
    is: 'item',
    key: row.key,
    at: row.at,
    item,
    needsCheck: item.isUnsure ? ['name', 'price', 'allergens'] : ['name', 'price'],
    warnings: [],
  };
  if (row.is === 'skipped') return rows.with(index, inSection(made, item.section ?? section));
  return withSectionBelow(rows, index, section).with(index, inSection(made, section));
}

const sectionOf = (row: Row | undefined) => row && (isItem(row) ? row.item.section : row.text);

const sectionAbove = (rows: Row[], index: number) =>
  sectionOf(rows.slice(0, index).findLast(({ is }) => is !== 'skipped'));

const inSection = (row: ItemRow, section: string | undefined): ItemRow => ({
  ...row,
  item: withoutBlanks({ ...row.item, section }),
});

/** Up to the next heading. An item that its own cell, or an edit, put in another section stays there. */
function withSectionBelow(rows: Row[], index: number, section: string | undefined): Row[] {
  const below = rows.slice(index + 1);
  const next = below.findIndex(({ is }) => is === 'heading');
  const run = next < 0 ? below : below.slice(0, next);
  const former = sectionOf(rows[index]?.is === 'skipped' ? run.find(isItem) : rows[index]);
  const moved = run.map((row) =>
    isItem(row) && row.item.section === former ? inSection(row, section) : row,
  );
  return rows.slice(0, index + 1).concat(moved, below.slice(run.length));
}
