import { fold } from '../../domain/menu/fold.ts';
import type { OriginalLine } from '../layout/menu-file.ts';
import { DOUBTED_BY } from '../origin.ts';
import type { Read } from '../read-content.ts';
import type { Remark, WarningReason } from '../remark.ts';
import { isItem, type ItemRow, type Row, type SkippedRow, type Warning } from './row.ts';

const QUOTED = 40;
/** These are of a whole sheet or page that was not read, and so is not in the original. */
const OF_NO_LINE: WarningReason['code'][] = ['sheet_differs', 'page_not_read'];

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
    // What was skipped of an item's line is only a part of it.
    const [index = -1] = at;
    const cells = (itemAt.has(index) ? undefined : original[index]?.cells) ?? [remark.text];
    return { is: 'skipped', key: keyOf(at, remark.text), at, cells, ...remark };
  });

  const warnings: Warning[] = [];
  for (const remark of reading.warnings) {
    const at = OF_NO_LINE.includes(remark.reason.code) ? [] : indexOfRemark(remark);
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

/** Of the lines that were taken for headings, those that begin the section of the item below. */
function withHeadings(rows: Row[]): Row[] {
  const headings = new Map<Row, Row>();
  let between: SkippedRow[] = [];
  let above: string | undefined;
  for (const row of rows) {
    if (row.is === 'skipped' && row.reason.code === 'section_heading') between.push(row);
    if (!isItem(row)) continue;
    const { section } = row.item;
    // One that is repeated at the top of a column begins nothing.
    if (section && section !== above) {
      const line = between.findLast(({ text }) => isAlike(fold(text), fold(section)));
      if (line) headings.set(line, { is: 'heading', key: line.key, at: line.at, text: section });
    }
    [between, above] = [[], section];
  }
  return rows.map((row) => headings.get(row) ?? row);
}

const isAlike = (words: string, name: string) =>
  words !== '' && (words.includes(name) || name.includes(words));
