// A page is misread in the same way each time, so what was unticked or renamed once holds for the next.
import { nameKey } from '../../domain/menu/fold.ts';
import { looksLikeAllergenSheet } from '../plan/plan.ts';
import type { Correction } from './corrections.ts';
import { isItem, type ItemRow, type Row } from './row.ts';

/** By what a row was read as, the latest last. */
export type EarlierCorrections = [readAs: string, { name?: string; isUnticked?: boolean }][];

const MOST_KEPT = 1000;

/**
 * Namesakes are told apart by their section and their order. Charts are kept apart from menus, since
 * to leave a dish out of a menu is no reason to pass over its allergens.
 */
function readAs(asRead: Row[]): Map<Row, string> {
  const rows = asRead.filter(isItem);
  const file = looksLikeAllergenSheet(rows.map(({ item }) => item)) ? 'chart' : 'menu';
  const byName = Map.groupBy(rows, ({ item }) => nameKey(item.name) || item.name);
  return new Map(
    [...byName].flatMap(([name, namesakes]) =>
      namesakes.map((row, index): [Row, string] => {
        const place = namesakes.length > 1 ? [row.item.section, index] : [];
        return [row, JSON.stringify([file, name, ...place])];
      }),
    ),
  );
}

export function withEarlier(asRead: Row[], earlier: EarlierCorrections = []): Row[] {
  if (earlier.length === 0) return asRead;
  const [keys, known] = [readAs(asRead), new Map(earlier)];
  return asRead.map((row): Row => {
    const done = known.get(keys.get(row) ?? '');
    if (!done || !isItem(row)) return row;
    const { name, isUnticked } = done;
    return {
      ...row,
      item: { ...row.item, name: name ?? row.item.name },
      needsCheck: row.needsCheck.filter((field) => !name || field !== 'name'),
      isUnticked,
      earlier: { ...done, readName: row.item.name },
    };
  });
}

/** What to keep once `rows` are imported. A row that now stands as it was read is forgotten. */
export function earlierAfter(
  earlier: EarlierCorrections,
  asRead: Row[],
  rows: Row[],
  corrections: Correction[],
): EarlierCorrections {
  const keys = readAs(asRead);
  const byKey = new Map(rows.map((row) => [row.key, row]));
  // The name of one half would hide the other half, next time.
  const recut = new Set(
    corrections.flatMap(({ does, key }) => (does === 'split' || does === 'merge' ? key : [])),
  );

  function doneTo({ key, item }: ItemRow) {
    const row = byKey.get(key);
    if (!row || recut.has(key)) return undefined;
    if (!isItem(row)) return { isUnticked: true };
    const name = row.item.name === item.name ? undefined : row.item.name;
    return (name ?? row.isUnticked) ? { name, isUnticked: row.isUnticked } : undefined;
  }

  const latest = asRead.filter(isItem).flatMap((row): EarlierCorrections => {
    const [key, done] = [keys.get(row), doneTo(row)];
    return key && done ? [[key, done]] : [];
  });
  const seen = new Set(keys.values());
  return [...earlier.filter(([key]) => !seen.has(key)), ...latest].slice(-MOST_KEPT);
}
