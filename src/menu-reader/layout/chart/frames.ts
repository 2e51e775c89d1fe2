// Divides a page among its tables, and each table into the dishes' names and the other columns.
import type { Box, Span } from '../../formats/pages.ts';
import { indexOfField } from '../column.ts';
import { guessColumns } from '../columns.ts';
import { across, around, down, holds, median, outside, stacksOf, widthOf } from './boxes.ts';
import { groupsOver, isVague, underGroup } from './group-headings.ts';
import { apart, type HeadingRow } from './heading-rows.ts';
import { headingsOf } from './heading-texts.ts';
import { lanesOfWords, lanesUnder, type Lane } from './lanes.ts';
import { rulesAcross } from './ruling.ts';
import type { Sheet } from './sheet.ts';
import { isWords } from './signs.ts';
import { allergensIn, wordCount } from './wording.ts';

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
  /** Which column a tick is in, or what it says there, is not sure. */
  isInDoubt: boolean;
}

const MAX_HEADING_WORDS = 20;

export function framesOn(sheet: Sheet, rows: HeadingRow[]): Frame[] {
  const startOf = (row: HeadingRow) => {
    const neighbours = rows.filter(({ right }) => right < row.left);
    if (neighbours.length === 0) return -Infinity;
    const left = around(neighbours).right;
    const names = namesIn(sheet.spans, {
      left,
      right: row.left,
      top: row.bottom,
      bottom: endOf(row),
    });
    return names ? Math.max(left, names.left - row.pitch / 2) : left;
  };
  const endOf = (row: HeadingRow) =>
    around(
      rows.filter(({ left, right, top }) => top > row.top && left < row.right && right > row.left),
    ).top;
  const starts = new Map(rows.map((row) => [row, startOf(row)]));

  return rows
    .flatMap((row) => {
      const further = rows.filter(({ left }) => left > row.right);
      const right = Math.min(...further.map((other) => starts.get(other) ?? Infinity));
      const body = {
        left: starts.get(row) ?? -Infinity,
        right,
        top: row.bottom,
        bottom: endOf(row),
      };
      return frameOf(sheet, row, body) ?? [];
    })
    .sort((a, b) =>
      a.row.right < b.row.left ? -1 : b.row.right < a.row.left ? 1 : a.row.top - b.row.top,
    );
}

function frameOf(sheet: Sheet, row: HeadingRow, body: Box): Frame | undefined {
  const names = namesIn(sheet.spans, { ...body, right: row.left });
  if (!names) return undefined;
  const groups = row.isWorded ? [] : groupsOver(sheet, row);
  const level = sheet.spans.filter(
    (span) =>
      isLevelWith(row, span) &&
      outside(span.left, body.left, body.right) === 0 &&
      !groups.some((group) => group.span === span),
  );
  const overNames = ({ left, right }: Box) => left < names.right && right > names.left;
  const rules = rulesAcross(
    sheet.drawings,
    { top: row.bottom, bottom: row.bottom + 4 * row.pitch },
    row.pitch,
  );
  const pieces = level.filter(
    (span) => span.isTurned ?? !(overNames(span) || spansColumns(span, level, row)),
  );
  const headings = headingsOf(pieces, row.pitch, rules).filter(
    ({ text }) => wordCount(text) <= MAX_HEADING_WORDS,
  );
  const all = row.isWorded ? lanesOfWords(headings, rules) : lanesUnder(headings, rules, row.pitch);
  const isCorner = all.map(
    ({ from, to, heading, left, isRuled }) =>
      left < row.left &&
      ((isRuled && from < names.right && to > names.left + row.pitch / 4) ||
        isNameHeading(heading)),
  );
  const headed = new Set(headings.flatMap(({ text }) => allergensIn(text)));
  const isLost = (span: Span) =>
    span.left > names.right &&
    !spansColumns(span, level, row) &&
    allergensIn(span.text).some((one) => !headed.has(one));
  const corner = headings.flatMap(({ spans }, index) => (isCorner[index] ? spans : []));
  return {
    row,
    body,
    names,
    lanes: all.filter((_, index) => !isCorner[index]).map((lane) => underGroup(lane, groups)),
    headings: [...new Set(headings.flatMap(({ spans }, index) => (isCorner[index] ? [] : spans)))],
    corner: [...level.filter((span) => !span.isTurned && overNames(span)), ...corner],
    isInDoubt: groups.some(isVague) || level.some(isLost),
  };
}

export const isNameHeading = (text: string) => indexOfField(guessColumns([text], []), 'name') === 0;

function isLevelWith(row: HeadingRow, span: Span): boolean {
  // Other headings may wrap to more lines than the allergens' do.
  const top = row.top - (outside(across(span), row.left, row.right) > 0 ? span.size : 0);
  const foot = span.isTurned ? Math.min(span.bottom - span.size, row.bottom) : down(span);
  return span.top < row.bottom && outside(foot, top, row.bottom) === 0;
}

/** As "Cereals containing gluten" does, over a column for each cereal. */
function spansColumns(span: Span, level: Span[], { pitch, isWorded }: HeadingRow): boolean {
  if (isWorded || widthOf(span) < 1.5 * pitch || apart(span).length > 1) return false;
  const under = level.filter(
    (other) => other.top > down(span) && outside(across(other), span.left, span.right) === 0,
  );
  return stacksOf(under, 0.7 * pitch).length > 1;
}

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
