import { fold } from '../../domain/menu/fold.ts';
import type { OriginalLine } from '../layout/menu-file.ts';
import { DOUBTED_BY } from '../origin.ts';
import type { Read } from '../read-content.ts';
import type { Remark } from '../remark.ts';
import { isItem, type ItemRow, type Row, type SkippedRow, type Warning } from './row.ts';

const QUOTED = 40;

export interface Review {
  rows: Row[];
  /** Those that put no one item in doubt. */
  warnings: Warning[];
}

export function reviewOf(reading: Read, original: OriginalLine[]): Review {
  const { indexOf, indexOfRemark, keyOf } = linesIn(original);
  const items = reading.items.map((item, index): ItemRow => {
    const { sheet, lines = [], needsCheck = [] } = reading.origins[index] ?? {};
    const at = lines.flatMap((line) => indexOf(line, sheet) ?? []);
    const doubts = { needsCheck, warnings: [], isListedFirst: needsCheck.length > 0 };
    return { is: 'item', key: keyOf(at, item.name), at, item, ...doubts };
  });
  const itemAt = new Map(items.flatMap((row) => row.at.map((index) => [index, row] as const)));

  const taken = new Set(itemAt.keys());
  const skipped = reading.skipped.map((remark): SkippedRow => {
    const at = indexOfRemark(remark, taken);
    for (const index of at) taken.add(index);
    return { is: 'skipped', key: keyOf(at, remark.text), at, ...remark };
  });

  const warnings: Warning[] = [];
  for (const remark of reading.warnings) {
    const at = indexOfRemark(remark);
    const [row, field] = [itemAt.get(at[0] ?? -1), DOUBTED_BY[remark.reason.code]];
    (field && row?.needsCheck.includes(field) ? row.warnings : warnings).push({ ...remark, at });
  }
  return { rows: withHeadings(interleaved(items, skipped)), warnings };
}

function linesIn(original: OriginalLine[]) {
  const byNumber = Map.groupBy(original.keys(), (index) => original[index]?.line);
  const bySheet = new Map(original.map(({ line, sheet }, index) => [`${line}|${sheet}`, index]));
  const textAt = (index: number) => original[index]?.cells.filter(Boolean).join(', ') ?? '';
  const uses = new Map<string, number>();
  return {
    indexOf: (line: number, sheet?: string) =>
      bySheet.get(`${line}|${sheet}`) ?? byNumber.get(line)?.[0],

    /** A remark does not name its sheet, so its words tell. */
    indexOfRemark: ({ line, text }: Remark<unknown>, taken?: Set<number>): number[] => {
      const numbered = byNumber.get(line) ?? [];
      if (numbered.length < 2) return numbered;
      const quoted = numbered.find((index) => !taken?.has(index) && textAt(index).includes(text));
      return quoted === undefined ? [] : [quoted];
    },

    /** With the line's words, so that a correction cannot land on another if a release renumbers them. */
    keyOf: ([first]: number[], ownText: string): string => {
      const key = `${first}|${(first === undefined ? ownText : textAt(first)).slice(0, QUOTED)}`;
      const use = (uses.get(key) ?? 0) + 1;
      uses.set(key, use);
      return `${use}|${key}`;
    },
  };
}

/** The items keep the order in which they were read. */
function interleaved(items: ItemRow[], skipped: SkippedRow[]): Row[] {
  const placeOf = ({ at }: Row) => at[0] ?? Number.MAX_SAFE_INTEGER;
  const waiting = skipped.toSorted((a, b) => placeOf(a) - placeOf(b)).reverse();
  const rows: Row[] = [];
  for (const item of items) {
    for (let next; (next = waiting.at(-1)) && placeOf(next) < (item.at[0] ?? 0); waiting.pop())
      rows.push(next);
    rows.push(item);
  }
  return rows.concat(waiting.reverse());
}

/** Of the lines that were taken for headings, those that name the section of the item below. */
function withHeadings(rows: Row[]): Row[] {
  let section: string | undefined;
  const upwards = rows.toReversed().map((row): Row => {
    if (isItem(row)) section = row.item.section;
    if (row.is !== 'skipped' || row.reason.code !== 'section_heading' || !section) return row;
    const [words, named] = [fold(row.text), fold(section)];
    if (!words || !(words.includes(named) || named.includes(words))) return row;
    const heading: Row = { is: 'heading', key: row.key, at: row.at, text: section };
    section = undefined;
    return heading;
  });
  return upwards.reverse();
}
