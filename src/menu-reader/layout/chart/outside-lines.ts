import type { Box } from '../../formats/pages.ts';
import { around, down, linesOf } from './boxes.ts';
import type { InkOf } from './cells.ts';
import type { ChartTable } from './find-tables.ts';
import { keyIn, type KeyEntry } from './key.ts';
import type { Sheet } from './sheet.ts';
import { phrasesOf, textOfLine } from './wording.ts';

export interface OutsideLine {
  text: string;
  box: Box;
  key: KeyEntry[];
}

/** In heights of type. Text further apart is not one line. */
const WIDE_GAP = 4;

/** All that a page says besides its tables. `signs` are those in the chart's cells. */
export function outsideLines(sheet: Sheet, tables: ChartTable[], signs: Set<string>, inkOf: InkOf): OutsideLine[] {
  const taken = new Set(tables.flatMap(({ headings, entries }) => [...headings, ...entries.flatMap(({ spans }) => spans)]));
  const rest = sheet.spans.filter((span) => !taken.has(span));
  const drawings = sheet.drawings.toSorted((a, b) => down(a) - down(b));
  const level = linesOf(rest.filter(({ isTurned }) => !isTurned)).flatMap((line) => phrasesOf(line, WIDE_GAP));
  const turned = rest.filter(({ isTurned }) => isTurned).map((span) => [span]);
  return [...level, ...turned].map((line) => ({
    text: textOfLine(line),
    box: around(line),
    key: keyIn(line, signs, drawings, inkOf),
  }));
}
