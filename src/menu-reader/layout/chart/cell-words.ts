// What a cell comes to, in the words that a spreadsheet would have.
import { MAY_CONTAIN } from '../../../domain/menu/allergen-words.ts';
import { fold } from '../../../domain/menu/fold.ts';
import type { Column } from '../column.ts';
import { linesOf } from './boxes.ts';
import type { Cell } from './cells.ts';
import { statusMeant } from './key.ts';
import { STATUS_WORDS, type Meaning } from './meanings.ts';
import { allergensIn, textOf, textOfLine } from './wording.ts';

/** A list's lines may each be an entry. One that ends in no allergen runs on, as "May contain" does. */
export function wordsIn({ spans }: Cell, column: Column): string {
  if (column.holds !== 'allergen-list') return textOf(spans);
  const lines = linesOf(spans).map(textOfLine);
  const isEntry = (line: string, next = '') =>
    /\p{L}$/u.test(line) &&
    /^\p{Lu}/u.test(next) &&
    allergensIn(line.split(' ').at(-1) ?? '').length > 0;
  return lines
    .map((line, index) => (isEntry(line, lines[index + 1]) ? `${line},` : line))
    .join(' ');
}

export function warningOf(
  meaning: Meaning | undefined,
  words: string,
): { text: string; isSure: boolean } {
  const folded = fold(words);
  const maybe = folded.search(MAY_CONTAIN);
  // In "wheat, may contain barley" the wheat is there.
  const isThere =
    maybe > 0 &&
    allergensIn(folded.slice(0, maybe)).length > 0 &&
    folded.slice(maybe).split(' ').length > 2;
  if (meaning?.status === 'contains' || isThere) {
    const isSure = (meaning?.isSure ?? true) && (maybe < 0 || isThere) && !words.includes('*');
    return { text: words ? `X - ${words}` : STATUS_WORDS.contains, isSure };
  }
  if (meaning)
    return {
      text: STATUS_WORDS[meaning.status],
      isSure: meaning.isSure && (!words || meaning.status !== 'free'),
    };
  const isKnown =
    /^(?:\??|n\/a)$/i.test(words) ||
    allergensIn(words).length > 0 ||
    statusMeant(words) !== undefined;
  return { text: words, isSure: isKnown };
}
