// Some charts have no ticks, but a column that lists each dish's allergens in words.
import type { Span } from '../../formats/pages.ts';
import { guessColumns } from '../columns.ts';
import { around, linesOf, median } from './boxes.ts';
import type { HeadingRow } from './heading-rows.ts';
import { isPrice } from './signs.ts';
import { allergensIn, phrasesOf, textOfLine, wordCount } from './wording.ts';

const MAX_HEADING_WORDS = 4;
const LIST = /all?[eé]rg|cont(?:ain|ien)/i;

/** Lines of headings such as "Dish", "Contains" and "May contain". */
export function wordedRowsIn(spans: Span[]): HeadingRow[] {
  return linesOf(spans.filter(({ isTurned }) => !isTurned)).flatMap((line) => {
    const phrases = phrasesOf(line, 0.6);
    const texts = phrases.map(textOfLine);
    const isPlain = (text: string) =>
      wordCount(text) <= MAX_HEADING_WORDS && !isPrice(text) && allergensIn(text).length === 0;
    if (texts.length < 2 || !texts.some((text) => LIST.test(text)) || !texts.every(isPlain))
      return [];
    const columns = guessColumns(texts, []);
    const name = columns.findIndex((column) => column.holds === 'field' && column.field === 'name');
    if (name < 0 || !columns.slice(name).some(({ holds }) => holds === 'allergen-list')) return [];
    const pitch = 4 * median(line.map(({ size }) => size));
    return { ...around(phrases.slice(name + 1).flat()), pitch, named: 0, isWorded: true };
  });
}
