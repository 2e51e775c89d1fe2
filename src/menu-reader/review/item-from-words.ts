import { cleanLine } from '../../domain/text.ts';
import { readPrices } from '../fields/prices.ts';
import { indexOfField, type Column } from '../layout/column.ts';
import type { ImportedItem } from '../reading.ts';
import { withoutBlanks } from './row.ts';

const YEAR = /^(?:19|20)\d\d$/;
const NAME_ENDS = / [-–—|] |: /;
const LOOSE_END = /^[-–—|/·•.…,:;&+\p{Sc}]+$/u;

/** Dot leaders are no word. */
export const wordsIn = (text: string) =>
  cleanLine(text.replace(/[.…]{2,}|…/g, ' '))
    .split(' ')
    .filter(Boolean);

/** Without the dashes and slashes that stood between these words and their neighbours. */
export function phraseOf(words: string[]): string {
  const isWord = (word: string) => !LOOSE_END.test(word);
  const kept = words.slice(words.findIndex(isWord), words.findLastIndex(isWord) + 1);
  return kept.join(' ').replace(/[,;:]$/, '');
}

/** A name, then perhaps a price and a description. It is a start, for the manager to mend. */
export function itemFromWords(words: string[]): ImportedItem {
  const pricesIn = (word = '') => (YEAR.test(word) ? undefined : readPrices(phraseOf([word])));
  const firstWord = words.findIndex((word) => /\p{L}/u.test(word));
  const at = words.findLastIndex((word, index) => index > firstWord && pricesIn(word));
  const lead = phraseOf(at < 0 ? words : words.slice(0, at));
  const cut = NAME_ENDS.exec(lead);
  const notes = [
    cut && lead.slice(cut.index + cut[0].length),
    at > 0 && phraseOf(words.slice(at + 1)),
  ];
  return withoutBlanks({
    name: lead.slice(0, cut?.index),
    description: notes.filter(Boolean).join(' '),
    ...pricesIn(words[at]),
  });
}

/** A skipped line as an item. A table's row goes by its columns, where it has a name there. */
export function itemFromCells(cells: string[], columns: Column[] = []): ImportedItem {
  const cell = (field: 'name' | 'section' | 'description' | 'price') =>
    cleanLine(cells[indexOfField(columns, field)] ?? '');
  const marks = cells.filter(
    (text, index) => text && ['marks', 'allergen-list'].includes(columns[index]?.holds ?? ''),
  );
  const isRow = cell('name') && cells.filter(Boolean).length > 1;
  const stated = isRow
    ? {
        name: cell('name'),
        section: cell('section'),
        description: cell('description'),
        ...readPrices(cell('price')),
      }
    : itemFromWords(wordsIn(cells.join(' ')));
  // Its marks were never read, so they could mean any allergen.
  const unread = isRow && marks.length > 0;
  const unsureOf = cleanLine(marks.join(', ').slice(0, 120));
  return withoutBlanks({ ...stated, ...(unread && { isUnsure: true, unsureOf }) });
}
