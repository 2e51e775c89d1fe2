import type { Box, Span } from '../../formats/pages.ts';
import { around, linesOf } from './boxes.ts';
import type { ChartTable } from './entries.ts';
import type { Sheet } from './sheet.ts';
import { phrasesOf, textOfLine } from './wording.ts';

export interface OutsideLine extends Box {
  spans: Span[];
  text: string;
}

/** In heights of type. Text further apart is not one line. */
const WIDE_GAP = 4;

/** All that a page says besides its tables. */
export function outsideLines(sheet: Sheet, tables: ChartTable[]): OutsideLine[] {
  const taken = new Set(
    tables.flatMap(({ headings, entries }) => [
      ...headings,
      ...entries.flatMap(({ spans }) => spans),
    ]),
  );
  const rest = sheet.spans.filter((span) => !taken.has(span));
  const level = linesOf(rest.filter(({ isTurned }) => !isTurned)).flatMap((line) =>
    phrasesOf(line, WIDE_GAP),
  );
  const turned = rest.filter(({ isTurned }) => isTurned).map((span) => [span]);
  return [...level, ...turned].map((spans) => ({
    ...around(spans),
    spans,
    text: textOfLine(spans),
  }));
}
