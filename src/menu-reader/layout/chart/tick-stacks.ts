// Finds a chart by its ticks alone, for when its headings are pictures or in a language that we do not read.
import type { Box, Span } from '../../formats/pages.ts';
import { ABOUT_ALLERGENS } from '../../formats/pdf/pdf-drawings.ts';
import { most } from '../../most.ts';
import {
  across,
  around,
  eitherSide,
  linesOf,
  median,
  stacksOf,
  stepsBetween,
  widthOf,
} from './boxes.ts';
import { marksAmong } from './drawn-marks.ts';
import type { HeadingRow } from './heading-rows.ts';
import { columnsOf, loneTicks, picturesHeading, type Tick } from './lone-ticks.ts';
import type { Sheet } from './sheet.ts';
import { BLANK, isPrice, isSign } from './signs.ts';

/** The least that is a chart by its pattern, and the least with a heading over each column. */
const BY_PATTERN = { columns: 4, rows: 4, ticks: 8 };
const BY_HEADINGS = { columns: 3, rows: 2, ticks: 4 };

export function headingRowOverTicks({ spans, drawings }: Sheet): HeadingRow | undefined {
  const size = median(spans.map((span) => span.size));
  const drawn = marksAmong(drawings, 4 * size);
  if (drawn.length + spans.filter(({ text }) => isSign(text)).length < BY_HEADINGS.ticks) return;
  const lines = linesOf<Tick>([
    ...spans.filter(({ isTurned, text }) => !isTurned || isSign(text)),
    ...drawn,
  ]);
  return rowOver(lines, spans, size, false) ?? rowOver(lines, spans, size, true);
}

function rowOver(
  lines: Tick[][],
  spans: Span[],
  size: number,
  takesLetters: boolean,
): HeadingRow | undefined {
  const marked = lines
    .map((line) => loneTicks(line, takesLetters))
    .filter(({ length }) => length > 0);
  const pictures = picturesHeading(marked);
  const rows = marked.slice(pictures.length > 0 ? 1 : 0);
  const { all: columns, repeated } = columnsOf(rows.flat(), 0.6 * size);
  const ticks = columns.flat();
  const reaches = (least: typeof BY_PATTERN, stacks: Tick[][]) =>
    stacks.length >= least.columns &&
    rows.length >= least.rows &&
    stacks.flat().length >= Math.max(least.ticks, 0.8 * rows.flat().length);
  if (!reaches(BY_HEADINGS, columns)) return undefined;

  const middles = columns.map((column) => across(around(column)));
  const steps = stepsBetween(
    reaches(BY_PATTERN, repeated) ? repeated.map((column) => across(around(column))) : middles,
  );
  const least = Math.min(...steps);
  const pitch = median(steps.filter((step) => step < 1.5 * least));
  const grid = around(ticks);
  const words = headingsOver(grid, spans, pitch);
  const headings: Box[] = words.length < pictures.length / 2 ? pictures : words;
  const heads = stacksOf(headings, pitch / 2).map(around);
  const isHeaded = heads.length >= Math.min(BY_PATTERN.columns, columns.length);
  const isAbout = spans.some(({ text }) => ABOUT_ALLERGENS.test(text));
  const isPriced = spans.filter(({ text }) => isPrice(text)).length > rows.length / 2;
  // A menu's icons are packed together beside each dish. A chart's ticks keep to their columns.
  const hasHoles = rows.some((row) =>
    stepsBetween(row.map(across)).some((step) => step > 1.6 * pitch),
  );
  const isFull =
    most(rows, ({ length }) => length >= repeated.length) && most(ticks, (tick) => 'text' in tick);
  const isPatterned =
    !takesLetters &&
    reaches(BY_PATTERN, repeated) &&
    (hasHoles || isFull) &&
    (!isPriced || (isHeaded && isAbout));
  const isUnderHeading = (x: number) =>
    eitherSide(heads, x, across).some(({ left, right }) => left - size < x && x < right + size);
  const isTable =
    isHeaded && (isAbout || !isPriced) && pitch > size && most(middles, isUnderHeading);
  if (!isPatterned && !isTable) return undefined;

  const bottom = isHeaded ? around(headings).bottom : grid.top - size;
  return { ...grid, top: isHeaded ? around(headings).top : bottom, bottom, pitch, named: 0 };
}

/** The nearest text over the columns, past any section's row, with the lines that it wraps to. */
function headingsOver(grid: Box, spans: Span[], pitch: number): Span[] {
  const above = spans
    .filter((span) => span.bottom < grid.top + span.size / 2 && across(span) > grid.left - pitch)
    .filter((span) => !BLANK.test(span.text))
    .filter((span) => span.isTurned ?? widthOf(span) < 1.5 * pitch)
    .sort((a, b) => b.bottom - a.bottom);
  let top = above[0]?.top ?? 0;
  return above.filter((span) => {
    if (top - span.bottom > 0.8 * span.size) return false;
    top = Math.min(top, span.top);
    return true;
  });
}
