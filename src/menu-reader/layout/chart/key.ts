// A chart's own key, as in "X Item contains this allergen", where the mark may be a drawing.
import { MAY_CONTAIN } from '../../../domain/menu/allergen-words.ts';
import type { AllergenStatus } from '../../../domain/menu/allergens.ts';
import { anyOf, fold } from '../../../domain/menu/fold.ts';
import { CONTAINS, statusInWords } from '../../fields/allergen-cells.ts';
import type { Drawing } from '../../formats/drawing.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { across, around, countBefore, down, heightOf, runsOf, widthOf } from './boxes.ts';
import { readCell, type InkOf, type Mark } from './cells.ts';
import { marksAmong } from './drawn-marks.ts';
import { isOfAll } from './notes.ts';
import { AFFIX, isSign, isTick, plainSign } from './signs.ts';
import { allergensIn, wordsOf } from './wording.ts';

export interface KeyEntry {
  mark: Mark;
  status: AllergenStatus;
}

const PRESENT = anyOf(
  'presen(?:ce|cia|za|te|ts?)|contenido|enthalten|ingredients?|not suitable|unsuitable',
);
const PERHAPS = new RegExp(
  `${MAY_CONTAIN.source}|\\b(?:poss?ib|eventu|potenti|risk|riesgo|risque|contamin)`,
);
const ABSENT = anyOf(
  '(?:not|doesn t|no|non) (?:contain|contiene|present)|ne contient pas|free|absent|absence|ausencia|suitable|safe|sans|sin|senza|ohne',
);
const KEY_LABEL = /^(?:\p{L}+ )?(?:key|legend[ae]?|leyenda|légende)(?:\s*:|$| \W)/iu;
const MEANING = anyOf(
  'contains?|contient|contiene|may|peut|puede|traces?|trazas?|presen(?:ce|cia)',
);
/** As in "Recipes may change". */
const MAY_OTHERWISE = anyOf('may (?:change|vary|differ|be (?:subject|changed|substituted))');
const MAX_MEANING = 14;

export function statusMeant(words: string): AllergenStatus | undefined {
  const folded = fold(words.split(/[.;] /)[0] ?? '')
    .split(' ', MAX_MEANING)
    .join(' ');
  const [maybe, surely] = [folded.search(PERHAPS), folded.search(CONTAINS)];
  if (maybe < 0 && ABSENT.test(folded) && !/\b(?:not (?:suitable|safe|free)|remov)/.test(folded))
    return 'free';
  // "Contains, or may contain" is the worse of the two.
  if (surely >= 0 && surely < maybe && !/^\w+ (?:tra[cz]|spuren)/.test(folded.slice(surely)))
    return 'contains';
  const status = maybe < 0 ? statusInWords(folded) : 'may_contain';
  if (status === 'unknown') return undefined;
  return status ?? (PRESENT.test(folded) ? 'contains' : undefined);
}

/** A note's bullet may be the chart's own mark, and must not weaken it. */
function statusInKey(words: string): AllergenStatus | undefined {
  const [clause = ''] = words.split(/[.;,(] ?/);
  const status = statusMeant(words);
  const isNote =
    MAY_OTHERWISE.test(fold(clause)) ||
    isOfAll(clause.split(' ', 3).join(' ')) ||
    allergensIn(clause).length > 0;
  return isNote && status !== 'contains' ? undefined : status;
}

/** Whether a line below a table starts as a key does, and no dish. */
export function startsAsKey(text: string): boolean {
  const [first = '', ...rest] = text.split(' ', 6);
  if (KEY_LABEL.test(text) || /^\S{1,3} ?= ?\p{L}/u.test(text)) return true;
  if (isSign(first) && !/^\p{L}\p{Ll}/u.test(first)) return MEANING.test(fold(rest.join(' ')));
  return (MEANING.test(fold(first)) && !/^may$/i.test(first)) || /^may contain/i.test(text);
}

/** `signs` are those that the chart's cells have, and `drawings` are sorted from the top. */
export function keyIn(
  line: Span[],
  signs: Set<string>,
  drawings: Drawing[],
  inkOf: InkOf,
): KeyEntry[] {
  const box = around(line);
  const size = heightOf(box);
  const [from, to] = [box.top - size / 4, box.bottom + size / 4].map((y) =>
    countBefore(drawings, y, down),
  );
  const beside = drawings
    .slice(from, to)
    .filter((one) => one.right > box.left - 3 * size && one.left < box.right + 2 * size);
  const swatches = beside.filter(
    (one) => one.kind === 'block' && widthOf(one) < 6 * size && heightOf(one) < 3 * size,
  );
  const drawn = new Set([...marksAmong(beside, 4 * size), ...swatches]);

  const words = line.flatMap((span) =>
    wordsOf(span, /[^\s=:]+/g).map((word) => ({ ...word, isFirst: word.left === span.left })),
  );
  const pieces = [...words, ...drawn].sort((a, b) => across(a) - across(b));
  const isBare = (one: (typeof pieces)[number]) =>
    !('text' in one) ||
    signs.has(one.text) ||
    ((one.isFirst || !/\p{L}/u.test(one.text)) &&
      (signs.has(plainSign(one.text)) || (isTick(one.text) && !/\p{L}/u.test(one.text))));
  // A mark's brackets come apart from it when they are in another font.
  const affixes = pieces.filter(
    (one, index) =>
      'text' in one &&
      AFFIX.test(one.text) &&
      pieces.slice(Math.max(0, index - 1), index + 2).some(isBare),
  );
  const marks = new Set<Box>([...pieces.filter(isBare), ...affixes]);
  const parts = runsOf(pieces, (last, next) => marks.has(last) === marks.has(next));
  // Two ticks in a row belong to a dish that was not read.
  if (parts.some((part) => part.filter((one) => 'text' in one && signs.has(one.text)).length > 1))
    return [];
  const endsInMark = parts.length % 2 === 0 && !marks.has(parts[0]?.[0] ?? box);
  return parts.flatMap((part, index) => {
    const meaning = marks.has(part[0]) ? parts[index + (endsInMark ? -1 : 1)] : undefined;
    const status =
      meaning && statusInKey(meaning.map((one) => ('text' in one ? one.text : '')).join(' '));
    const spans = part.filter((one) => 'text' in one);
    const { mark } = readCell({ spans, drawn: part.filter((one) => !('text' in one)) }, inkOf);
    return status && mark ? { mark, status } : [];
  });
}

/** What the key says of a mark. Its sign or its colour is enough, where no other mark shares it. */
export function explained(mark: Mark, marks: Mark[], key: KeyEntry[]): AllergenStatus | undefined {
  for (const by of ['look', 'sign', 'hues'] as const) {
    const isAlike = (other: Mark) =>
      other[by] === mark[by] && (by !== 'hues' || other.sign === mark.sign);
    if (!mark[by] || marks.filter(isAlike).length > 1) continue;
    const meanings = new Set(
      key.filter((entry) => isAlike(entry.mark)).map(({ status }) => status),
    );
    if (meanings.size > 0) return meanings.size === 1 ? [...meanings][0] : undefined;
  }
  return undefined;
}
