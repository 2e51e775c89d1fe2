import { cleanLine } from '../../domain/text.ts';
import { isNumberedMenu, type MarksKey } from '../fields/allergen-codes.ts';
import { readCodeLegend } from '../fields/code-legend.ts';
import { legendIn } from '../fields/diet-marks.ts';
import type { Statement } from '../fields/diet-words.ts';
import type { Line } from '../formats/content.ts';

/** What a list's marks, numbers and letters are read by. */
export type ListKey = MarksKey;

/** What the menu's own legend explains, and the numbers of the lines that it stands on. */
export function listKey(source: Line[], foods: string[]): { key: ListKey; legends: Set<number> } {
  const lines = source.map(({ line, text }) => ({ line, text: cleanLine(text) }));
  const { codes, legends } = readCodeLegend(lines);
  const legend = new Map<string, Statement[]>();
  for (const { line, text } of lines) {
    for (const [mark, said] of legendIn(text.replace(/^[-*•_# ]+/, ''))) {
      legend.set(mark, said);
      legends.add(line);
    }
  }
  // A letter may follow a name or a price with no brackets, as a diet's mark does.
  for (const [code, allergens] of codes)
    if (/^\p{L}/u.test(code))
      legend.set(
        code,
        allergens.map((allergen) => [allergen, 'contains']),
      );

  const words = lines.flatMap(({ line, text }) => (legends.has(line) ? [] : text));
  const isNumbered = isNumberedMenu(words, { legend, foods, codes });
  return { key: { legend, foods, codes, isNumbered }, legends };
}
