// Finds where a page names allergens side by side, as a chart does at the head of its columns.
import { ALLERGEN_NAMES } from '../../../domain/menu/allergen-words.ts';
import { exactly, fold } from '../../../domain/menu/fold.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { most } from '../../most.ts';
import { across, around, down, median, runsOf, stacksOf, stepsBetween, widthOf } from './boxes.ts';
import { isPrice, isSign, isTick, isWords } from './signs.ts';
import { allergensIn, wordCount, wordsOf } from './wording.ts';

/** The box is that of the columns which are surely of ticks. */
export interface HeadingRow extends Box {
  /** The usual width of such a column. */
  pitch: number;
  /** How many allergens it names. */
  named: number;
  /** Its columns hold lists of allergens, and no ticks. */
  isWorded?: boolean;
}

const MIN_ALLERGENS = 3;
const MAX_LETTERS = 200;
const ALLERGEN = exactly(Object.values(ALLERGEN_NAMES).join('|'));

/** Each table costs a pass over its page. */
export const MAX_TABLES = 60;

export const isAllergenName = (text: string) => ALLERGEN.test(fold(text));

const countNamed = (spans: Span[]) => new Set(spans.flatMap(({ text }) => allergensIn(text))).size;

/** Narrow columns' headings run together, as in "Milk Tree nuts Fish". */
export function apart(span: Span): Span[] {
  if (span.isTurned || /[,;:/&(]/.test(span.text) || allergensIn(span.text).length < 2)
    return [span];
  const names = runsOf(wordsOf(span), (last, next) => isAllergenName(`${last.text} ${next.text}`));
  const headings = names.map((words) => ({
    ...span,
    ...around(words),
    text: words.map(({ text }) => text).join(' '),
  }));
  return most(headings, ({ text }) => isAllergenName(text)) ? headings : [span];
}

function namesAllergen({ text, isTurned }: Span): boolean {
  const isShort = wordCount(text) <= (isTurned ? 10 : 4) && !isPrice(text);
  return isShort && allergensIn(text).length > 0;
}

export function headingRowsIn(spans: Span[]): HeadingRow[] {
  const pieces = spans
    .filter(({ text }) => text.length > 1 && text.length < MAX_LETTERS && !isPrice(text))
    .flatMap(apart);
  const names = pieces.filter(namesAllergen).sort((a, b) => a.top - b.top);
  const rows: [HeadingRow, Span[]][] = [];
  for (const kind of Map.groupBy(names, ({ isTurned }) => isTurned).values()) {
    const levels = runsOf(
      kind,
      (last, next, [first]) => next.top < Math.max(last.bottom, first.bottom) - next.size / 4,
    );
    for (const side of levels.flatMap(sideBySide)) {
      const row = rowOf(side);
      if (row.named >= MIN_ALLERGENS && row.pitch > 0 && isInColumns(side)) rows.push([row, side]);
    }
  }
  const first = rows.sort(([a], [b]) => a.top - b.top).slice(0, MAX_TABLES);
  return withoutCells(first.map(([row, side]) => withWrappedLines(row, side, spans)));
}

function rowOf(names: Span[]): HeadingRow {
  const size = median(names.map((name) => name.size));
  // Slanted headings of unlike lengths start evenly, though their middles are uneven.
  const feet = names.map((name) => (name.isTurned ? { ...name, right: name.left } : name));
  const middles = stacksOf(feet, size).map((stack) => across(around(stack)));
  return { ...around(names), pitch: median(stepsBetween(middles)), named: countNamed(names) };
}

const isInColumns = (names: Span[]) => stacksOf(names, names[0]?.size ?? 0).length >= MIN_ALLERGENS;

/** A second table names the same allergens again, past the room for its dishes. */
function sideBySide(level: Span[]): Span[][] {
  if (level.length < MIN_ALLERGENS) return [];
  const { pitch } = rowOf(level);
  const groups = runsOf(
    level.toSorted((a, b) => across(a) - across(b)),
    (last, next) => across(next) - across(last) < 2.2 * pitch,
  );
  // One alone is a dish or a section, such as "Fish", unless it is as plainly a heading as the rest.
  const headings = groups.filter(
    ([first, second], index) =>
      second ?? first.isTurned ?? (index > 0 && isAllergenName(first.text)),
  );
  return runsOf(headings, (_, next, run) => {
    const before = run.flat();
    const shared = countNamed(before) + countNamed(next) - countNamed([...before, ...next]);
    return next.length < MIN_ALLERGENS || shared <= countNamed(next) / 2;
  }).map((run) => run.flat());
}

/** Takes in the other lines of headings that wrap, as far as the first dish. */
function withWrappedLines(row: HeadingRow, names: Span[], spans: Span[]): HeadingRow {
  if (names.some(({ isTurned }) => isTurned)) return row;
  const size = median(names.map((name) => name.size));
  const edge = row.left - 1.5 * row.pitch;
  const near = spans.filter((span) => Math.abs(down(span) - down(row)) < 6 * size);
  const body = near.filter(
    (span) =>
      span.top > row.bottom - size / 4 &&
      (span.left < edge ? isWords(span.text) : isTick(span.text) && !/^\p{Ll}$/u.test(span.text)),
  );
  const floor = around(body).top;
  const lines = near
    .filter((span) => span.left >= edge && span.left < row.right + row.pitch && down(span) < floor)
    .filter((span) => widthOf(span) < 1.5 * row.pitch || apart(span).length > 1)
    .sort((a, b) => Math.abs(down(a) - down(row)) - Math.abs(down(b) - down(row)));
  let { top, bottom } = row;
  const taken = lines.filter((span) => {
    if (Math.max(top - span.bottom, span.top - bottom) > 0.6 * size) return false;
    [top, bottom] = [Math.min(top, span.top), Math.max(bottom, span.bottom)];
    return !isSign(span.text);
  });
  return { ...rowOf([...names, ...taken.flatMap(apart).filter(namesAllergen)]), top, bottom };
}

/** A row of cells may name allergens too, but fewer than the headings above it. */
function withoutCells(rows: HeadingRow[]): HeadingRow[] {
  const kept: HeadingRow[] = [];
  for (const row of rows.sort((a, b) => a.top - b.top)) {
    const above = kept.findLast(({ left, right }) => left < row.right && right > row.left);
    if (above && row.top < above.bottom && row.named > above.named) Object.assign(above, row);
    else if (!above || (row.top >= above.bottom && row.named > 0.7 * above.named)) kept.push(row);
  }
  return kept;
}
