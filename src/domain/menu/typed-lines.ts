import { cleanLine } from '../text.ts';
import type { Detail } from './item.ts';
import { listOnOneLine } from './vocabulary/broken-words.ts';

const PROSE: Detail[] = ['description', 'descriptionEs', 'method', 'tableLine'];

/** Steps or sentences, one to a line, as one line on which they stay apart. */
export const stepsOnOneLine = (text: string) =>
  text
    .split('\n')
    .map(cleanLine)
    .filter(Boolean)
    .map((line, at, { length }) =>
      at === length - 1 || /[.,;:!?]$/.test(line) ? line : `${line};`,
    )
    .join(' ');

/** A detail as it is stored, on one line. A space for Enter would make "almonds butter" of two foods. */
export function storedLine(detail: Detail, typed: string): string {
  if (!typed.includes('\n')) return cleanLine(typed);
  if (detail === 'ingredients') return cleanLine(listOnOneLine(typed, { isTyped: true }));
  return PROSE.includes(detail) ? stepsOnOneLine(typed) : cleanLine(typed);
}
