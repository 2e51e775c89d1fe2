// Finds a chart by its ticks alone, for when its headings are pictures or in a language that we do not read.
import type { Drawing } from '../../formats/drawing.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { ABOUT_ALLERGENS } from '../../formats/pdf/pdf-drawings.ts';
import { most } from '../../most.ts';
import {
  across,
  around,
  heightOf,
  linesOf,
  median,
  stacksOf,
  stepsBetween,
  widthOf,
} from './boxes.ts';
import { marksAmong } from './drawn-marks.ts';
import type { HeadingRow } from './heading-rows.ts';
import type { Sheet } from './sheet.ts';
import { CROSS, DOT, isPrice, isSign, isTick, isWords, NO, TICK, YES } from './signs.ts';
import { phrasesOf } from './wording.ts';

const MIN_COLUMNS = 4;
const MIN_ROWS = 4;

/** A letter may be a diet's mark, or part of a heading that is spelled downwards. */
const isPlainTick = (text: string) =>
  [TICK, CROSS, DOT, YES, NO].some((sign) => sign.test(text)) ||
  (isTick(text) && !/\p{L}/u.test(text));

export function headingRowOverTicks({ spans, drawings }: Sheet): HeadingRow | undefined {
  const size = median(spans.map((span) => span.size));
  const drawn = marksAmong(drawings, 4 * size);
  if (drawn.length + spans.filter(({ text }) => isPlainTick(text)).length < 2 * MIN_ROWS) return;

  const lines = linesOf<Span | Drawing>([
    ...spans.filter(({ isTurned, text }) => !isTurned || isSign(text)),
    ...drawn,
  ]);
  const rows = lines.map(loneTicks).filter(({ length }) => length > 0);
  const stacks = stacksOf(rows.flat(), 0.6 * size).filter((stack) => linesOf(stack).length > 1);
  const ticks = stacks.flat();
  if (rows.length < MIN_ROWS || stacks.length < MIN_COLUMNS) return undefined;
  if (ticks.length < 0.8 * rows.flat().length) return undefined;

  const steps = stepsBetween(stacks.map((stack) => across(around(stack))));
  const pitch = median(steps.filter((step) => step < 1.5 * Math.min(...steps)));
  const grid = around(ticks);
  const headings = headingsOver(grid, spans, pitch);
  const isHeaded = stacksOf(headings, pitch / 2).length >= MIN_COLUMNS;
  const isAbout = spans.some(({ text }) => ABOUT_ALLERGENS.test(text));
  const isPriced = spans.filter(({ text }) => isPrice(text)).length > rows.length / 2;
  // A menu's icons are packed together beside each dish. A chart's ticks keep to their columns.
  const hasHoles = rows.some((row) =>
    stepsBetween(row.map(across)).some((step) => step > 1.6 * pitch),
  );
  const isFull =
    most(rows, ({ length }) => length >= stacks.length) && most(ticks, (tick) => 'text' in tick);
  const signs = [isHeaded, isAbout, !isPriced].filter(Boolean).length;
  if (!(hasHoles || isFull) || signs < 2) return undefined;

  const bottom = isHeaded ? around(headings).bottom : grid.top - size;
  return { ...grid, top: isHeaded ? around(headings).top : bottom, bottom, pitch, named: 0 };
}

/** A bullet or an icon has words right beside it. */
function loneTicks(line: (Span | Drawing)[]): Box[] {
  const words = line.filter((one): one is Span => 'text' in one && isWords(one.text));
  const phrases = phrasesOf(words).map(around);
  if (phrases.length > MIN_COLUMNS) return [];
  return line.filter(
    (one) =>
      one.left > (phrases[0]?.right ?? -Infinity) &&
      (!('text' in one) || isPlainTick(one.text)) &&
      phrases.every(
        (phrase) => Math.max(phrase.left - one.right, one.left - phrase.right) > heightOf(phrase),
      ),
  );
}

/** The nearest text over the columns, past any section's row, with the lines that it wraps to. */
function headingsOver(grid: Box, spans: Span[], pitch: number): Span[] {
  const above = spans
    .filter((span) => span.bottom < grid.top + span.size / 2 && across(span) > grid.left - pitch)
    .filter((span) => span.isTurned ?? widthOf(span) < 1.5 * pitch)
    .sort((a, b) => b.bottom - a.bottom);
  let top = above[0]?.top ?? 0;
  return above.filter((span) => {
    if (top - span.bottom > 0.8 * span.size) return false;
    top = Math.min(top, span.top);
    return true;
  });
}
