import { cleanLine } from '../../domain/text.ts';
import { legendIn, type DietKey } from '../fields/diet-marks.ts';
import type { Line } from '../formats/content.ts';

/** What a list's marks are read by. */
export type ListKey = DietKey;

/** What the menu's own legend explains, and the numbers of the lines that it stands on. */
export function listKey(lines: Line[], foods: string[]): { key: ListKey; legends: Set<number> } {
  const explained = lines.map(({ text }) => legendIn(cleanLine(text).replace(/^[-*•_# ]+/, '')));
  return {
    key: { legend: new Map(explained.flat()), foods },
    legends: new Set(lines.flatMap(({ line }, index) => (explained[index]?.length ? line : []))),
  };
}
