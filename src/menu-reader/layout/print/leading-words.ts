// Where a line's name begins and ends.
import { mayClaim } from '../../fields/diet-words.ts';
import type { Run } from '../../formats/pages.ts';
import { TYPE_CHANGES, withoutLeaders } from './line-prices.ts';
import { firstLightWord } from './scanned-type.ts';
import { textOf } from './typed-line.ts';

const BULLET =
  /^(?:[^\p{L}\p{N}\p{Sc}"“‘'`([+¡¿#]+|#?[A-Z]{0,2}\d{1,3}[a-z]?(?:[.)]-?\s*|\s*\t\s*|\s[–-]\s)(?=[^\t]*\p{L}{2}))+/u;
const NAME_ENDS = /\t|\s[-–—|•·~]\s|\s?\|\s?|:\s|\s?[–—]\s?|(?<=\p{L})-\s/u;
const CAPITALS_END =
  /(?<=^[^\p{Ll}]*\p{Lu}{3}[^\p{Ll}]*)[,.]?\s(?=\p{L}\p{Ll}+,?\s+\p{L}+[^\p{Lu}]*\p{Ll}{3})/u;
const FIRST_MARKS = /^(?:\(?[A-Za-z]{1,3}\)?[ ,/]{0,2}){1,4}?[\t\v]+(?=.*\p{L}{3})/u;
const UP_TO_COLON = /^(?:[ \v]\p{Lu}[\p{L}'’.]*){1,3}(?=:)/u;
const REMARK = /(?<=^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*) (?=\(\p{Ll}{4})/u;
/** No name ends in one of these, whatever the type does. */
const AFTER_JOINING = /(?<=\s(?:&|and|or|of|de|y))\v/g;
const MAX_NAME = 300;

export const typeOf = ({ font, size }: Run) => `${font} ${Math.round(size * 2)}`;

/**
 * The runs' text, with a sign for each space at which the type changes. A word's type is that of its longest
 * part, since a ligature, an accent or the first of some small capitals is often in another.
 */
export function withTypeChanges(runs: Run[]): string {
  const text = textOf(runs);
  const spaced = withoutLeaders(text);
  const light = firstLightWord(runs);
  const words = new Map<number, { type: string; length: number }>();
  let [offset, start, isLight] = [0, 0, false];
  for (const run of runs) {
    isLight ||= run === light;
    const type = run.confidence === undefined ? typeOf(run) : String(isLight);
    for (const { 0: part, index } of spaced
      .slice(offset, offset + run.text.length)
      .matchAll(/\S+/g)) {
      if (/\s/.test(spaced[offset + index - 1] ?? ' ')) start = offset + index;
      const isWhole = start === offset + index && /\s/.test(spaced[start + part.length] ?? ' ');
      const length =
        /\d|\p{L}{3}/u.test(part) || (isWhole && /\p{L}{2}/u.test(part)) ? part.length : 0;
      if (length > (words.get(start)?.length ?? 0)) words.set(start, { type, length });
    }
    offset += run.text.length;
  }
  const types = [...words];
  const changes = new Set(
    types.flatMap(([at, { type }], index) =>
      index > 0 && types[index - 1]?.[1].type !== type ? at - 1 : [],
    ),
  );
  return changes.size > 0
    ? text.replace(/ /g, (space, at: number) => (changes.has(at) ? TYPE_CHANGES : space))
    : text;
}

/** Past a bullet, an item's number or a diet's mark. `marks` are those. */
export function nameStart(words: string): { start: number; marks: string } {
  const bullet = BULLET.exec(words.slice(0, MAX_NAME))?.[0].length ?? 0;
  const [first = ''] = FIRST_MARKS.exec(words.slice(bullet, MAX_NAME)) ?? [];
  const marks =
    /^\(|^[A-Z]+\b/.test(first) && !/\bno\b/i.test(first) && mayClaim(first) ? first : '';
  return { start: bullet + marks.length, marks };
}

/** A vintage or a count in a type of its own does not end a name. */
export function nameLength(words: string): number {
  const head = words.slice(0, MAX_NAME);
  const first = /\p{L}{2}/u.exec(head)?.index ?? 0;
  const changes = head.replace(AFTER_JOINING, ' ').indexOf(TYPE_CHANGES, first);
  // In a table, the first cell is all name.
  const cellEnd = head.indexOf('\t', first);
  if (changes < 0 && cellEnd > 0 && /^\s*\p{L}{2}/u.test(head.slice(cellEnd))) return cellEnd;
  // A file may hold one face twice, so a colon just after a change of type is the surer sign.
  const [lastWords = ''] = UP_TO_COLON.exec(changes < 0 ? '' : head.slice(changes)) ?? [];
  if (lastWords) return changes + lastWords.length;
  const ends =
    changes < 0
      ? [
          first + head.slice(first).search(NAME_ENDS),
          head.search(CAPITALS_END),
          head.search(REMARK),
        ]
      : [changes, cellEnd, head.indexOf('|', first)];
  return Math.min(
    words.length,
    ...ends.filter((at) => at > first && !/\([^)]*$| &$/.test(head.slice(0, at))),
  );
}
