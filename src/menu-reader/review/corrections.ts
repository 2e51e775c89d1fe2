// What a manager did, in order. It is played over the reading, so undoing is leaving off the last, and
// other columns give other rows to play it over. A correction that no longer applies does nothing.
import type { CheckedField } from '../origin.ts';
import type { ImportedItem } from '../reading.ts';
import { edited, settledBy, type Edit } from './edit.ts';
import { merge } from './merge.ts';
import { isPriced } from './pricing.ts';
import { isItem, type ItemRow, type Row } from './row.ts';
import { asHeading, asItemRow } from './sections.ts';
import { split, wordsOfItem } from './split.ts';

export type Correction = { key: string } & (
  | ({ does: 'edit' } & Edit)
  /** `seen` is the item that looked right. Another reading of its line is not vouched for. */
  | { does: 'accept'; seen: string }
  /** The same for many at once, each by its key. */
  | { does: 'accept-rest'; seen: Record<string, string> }
  | { does: 'tick'; isTicked: boolean }
  /** `word` is the one at `at`, which must still be there. */
  | { does: 'split'; at: number; word: string }
  /** The merged item is listed where this one was. */
  | { does: 'merge'; other: string }
  | { does: 'heading'; text: string }
  | { does: 'item'; item: ImportedItem }
);

export const asSeen = ({ item, needsCheck }: ItemRow) =>
  JSON.stringify([{ ...item, section: undefined }, needsCheck]);

export const corrected = (rows: Row[], corrections: Correction[]) =>
  corrections.reduce(withCorrection, rows);

function withCorrection(rows: Row[], correction: Correction, step: number): Row[] {
  if (correction.does === 'accept-rest')
    return rows.map((row) => accepted(row, correction.seen[row.key]));
  const index = rows.findIndex(({ key }) => key === correction.key);
  const row = rows[index];
  if (!row) return rows;
  if (correction.does === 'heading') return asHeading(rows, index, correction.text);
  if (correction.does === 'item') return asItemRow(rows, index, correction.item);
  if (!isItem(row)) return rows;

  switch (correction.does) {
    case 'edit': {
      const settled = settledBy(correction);
      const needsCheck = row.needsCheck.filter((field) => !settled.includes(field));
      return rows.with(index, { ...row, item: edited(row.item, correction), needsCheck });
    }
    case 'accept':
      return rows.with(index, accepted(row, correction.seen));
    case 'tick':
      return rows.with(index, { ...row, isUnticked: !correction.isTicked });
    case 'split':
      return wordsOfItem(row.item)[correction.at] === correction.word
        ? rows.toSpliced(index, 1, ...splitRow(row, correction.at, step))
        : rows;
    case 'merge': {
      const other = rows.find(({ key }) => key === correction.other);
      if (!other || !isItem(other) || other === row) return rows;
      const [upper, lower] = index < rows.indexOf(other) ? [row, other] : [other, row];
      const one = { ...mergedRow(upper, lower), key: row.key, isListedFirst: row.isListedFirst };
      return rows.with(rows.indexOf(upper), one).filter((each) => each !== lower);
    }
  }
}

const accepted = (row: Row, seen: string | undefined): Row =>
  seen && isItem(row) && seen === asSeen(row) ? { ...row, needsCheck: [] } : row;

const joined = (...fields: CheckedField[][]) => [...new Set(fields.flat())];

function splitRow(row: ItemRow, at: number, step: number): ItemRow[] {
  const [first, second] = split(row.item, at) ?? [];
  if (!first || !second) return [row];
  const { allergens, isUnsure, claimedFree, diets, claimedDiets } = row.item;
  const needsCheck = joined(
    row.needsCheck,
    (allergens ?? isUnsure ?? claimedFree) ? ['allergens'] : [],
    (diets ?? claimedDiets) ? ['diets'] : [],
  );
  return [
    { ...row, item: first, needsCheck },
    {
      ...row,
      key: `${step}/${row.key}`,
      item: second,
      needsCheck: joined(['name', 'price'], needsCheck),
    },
  ];
}

function mergedRow(upper: ItemRow, lower: ItemRow): ItemRow {
  const gainsSizes = isPriced(upper.item) && isPriced(lower.item);
  return {
    ...upper,
    at: [...new Set([...upper.at, ...lower.at])],
    item: merge(upper.item, lower.item),
    needsCheck: joined(upper.needsCheck, lower.needsCheck, gainsSizes ? ['price'] : []),
    warnings: [...new Set([...upper.warnings, ...lower.warnings])],

    isUnticked: upper.isUnticked && lower.isUnticked,
  };
}
