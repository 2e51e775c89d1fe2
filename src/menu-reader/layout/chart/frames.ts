// Divides a page among its tables, and each table into the dishes' names and the other columns.
import type { Box, Span } from '../../formats/pages.ts';
import { across, around, down, holds, median, outside, widthOf } from './boxes.ts';
import type { HeadingRow } from './heading-rows.ts';
import { headingsOf, type Heading } from './heading-texts.ts';
import { lanesUnder, type Lane } from './lanes.ts';
import { rulesAcross } from './ruling.ts';
import type { Sheet } from './sheet.ts';
import { isWords } from './signs.ts';
import { wordCount } from './wording.ts';

export interface Frame {
  row: HeadingRow;
  /** All that may belong to the table, below its headings. */
  body: Box;
  /** Where most of the names are. */
  names: Pick<Box, 'left' | 'right'>;
  lanes: Lane[];
  headings: Span[];
  /** What stands over the names, which may be a section's title. */
  corner: Span[];
}

export function framesOn(sheet: Sheet, rows: HeadingRow[]): Frame[] {
  const startOf = (row: HeadingRow) => {
    const neighbours = rows.filter(({ right }) => right < row.left);
    if (neighbours.length === 0) return -Infinity;
    const left = around(neighbours).right;
    const names = namesIn(sheet.spans, { left, right: row.left, top: row.bottom, bottom: endOf(row) });
    return names ? Math.max(left, names.left - row.pitch / 2) : left;
  };
  const endOf = (row: HeadingRow) =>
    around(rows.filter(({ left, right, top }) => top > row.top && left < row.right && right > row.left)).top;
  const starts = new Map(rows.map((row) => [row, startOf(row)]));

  return rows
    .flatMap((row) => {
      const further = rows.filter(({ left }) => left > row.right);
      const right = Math.min(...further.map((other) => starts.get(other) ?? Infinity));
      const body = { left: starts.get(row) ?? -Infinity, right, top: row.bottom, bottom: endOf(row) };
      return frameOf(sheet, row, body) ?? [];
    })
    .sort((a, b) => (a.row.right < b.row.left ? -1 : b.row.right < a.row.left ? 1 : a.row.top - b.row.top));
}

function frameOf({ spans, drawings }: Sheet, row: HeadingRow, body: Box): Frame | undefined {
  const names = namesIn(spans, { ...body, right: row.left });
  if (!names) return undefined;
  const level = spans.filter((span) => {
    const isBeside = across(span) < row.left || across(span) > row.right;
    // Other headings may wrap to more lines than the allergens' do.
    const top = row.top - (isBeside ? span.size : 0);
    const foot = span.isTurned ? Math.min(span.bottom - span.size, row.bottom) : down(span);
    return span.top < row.bottom && outside(foot, top, row.bottom) === 0 && outside(span.left, body.left, body.right) === 0;
  });
  const overNames = ({ left, right }: Box) => left < names.right && right > names.left;
  const isTitle = (span: Span) =>
    !span.isTurned && widthOf(span) > 1.8 * row.pitch && across(span) > row.left && across(span) < row.right && headingsOf([span], row.pitch, []).length === 1;
  const rules = rulesAcross(drawings, { top: row.bottom, bottom: row.bottom + 4 * row.pitch }, row.pitch);
  const pieces = level.filter((span) => (span.isTurned ?? !overNames(span)) && !isTitle(span));
  const headings = headingsOf(pieces, row.pitch, rules).filter((heading) => !overNames(heading) && !isRemark(heading));
  const headed = new Set(headings.flatMap((heading) => heading.spans));
  return {
    row,
    body,
    names,
    lanes: lanesUnder(headings, rules, row.pitch),
    headings: [...headed],
    corner: level.filter((span) => overNames(span) && !headed.has(span)),
  };
}

const isRemark = ({ text }: Heading) => wordCount(text) > 20;

/** The first stack of words that differ from row to row. A column of sections repeats itself. */
export function namesIn(spans: Span[], room: Box): Frame['names'] | undefined {
  const words = spans.filter((span) => holds(room, span) && isWords(span.text));
  const size = median(words.map((span) => span.size));
  const covering = new Map<number, Span[]>();
  for (const span of words) {
    const end = Math.min(span.right, span.left + 20 * size);
    for (let step = Math.floor(span.left / size); step * size < end; step++) {
      if (!covering.has(step)) covering.set(step, []);
      covering.get(step)?.push(span);
    }
  }
  const stacks = [...covering]
    .sort(([a], [b]) => a - b)
    .map(([, stack]) => ({ stack, variety: new Set(stack.map(({ text }) => text)).size }));
  const widest = stacks.reduce((best, { variety }) => Math.max(best, variety), 0);
  const first = stacks.find(({ variety }) => variety > 0.4 * widest)?.stack;
  return (
    first && {
      left: median(first.map(({ left }) => left)),
      right: median(first.map(({ right }) => right)),
    }
  );
}
