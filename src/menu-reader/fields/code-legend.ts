import { ALLERGEN_NAMES, allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import type { Allergen } from '../../domain/menu/allergens.ts';
import { anyOf, fold } from '../../domain/menu/fold.ts';
import type { Line } from '../formats/content.ts';
import { statementsIn } from './diet-words.ts';

/** What a menu says that its own numbers and letters stand for, each in lower case. */
export type Codes = Map<string, Allergen[]>;

type Explained = [code: string, allergens: Allergen[]];

const CODE = String.raw`\d\d?[a-z]?|\p{L}{1,3}`;
/** `(A) gluten`, `1 = gluten`, `1. Gluten`, `1-Gluten` or `1 Gluten`. */
const CODE_FIRST = new RegExp(
  String.raw`(?<![^\s,;|/·•])(?:[([](${CODE})[)\]] ?[=:–—-]?|(${CODE}) ?=|(\d\d?[a-z]?|\p{Lu}\p{L}?)(?:\.?-|[.:)]| [–—-]|(?= )|(?<=\d)(?=\p{Lu}))) ?(?=\p{L})`,
  'gu',
);
const CODE_LAST = new RegExp(
  String.raw`([^()[\]=]{3,80})(?:[([](${CODE})[)\]]|= ?(${CODE})\b)`,
  'gu',
);
/** Far quicker to rule out than `CODE_LAST`. */
const ENDS_IN_CODE = new RegExp(
  String.raw`(?:[([](?:${CODE})[)\]]|= ?(?:${CODE}))[^\p{L}\d]*$`,
  'u',
);
const TITLE =
  /^(?:(?:lista|leyenda|tabla) de |food )?(?:allergens?|allergy|al[eé]rgenos|allerg[eè]nes?|allergeni|key|legend|leyenda)(?: (?:key|legend|codes?|list|guide|index))?\b[ :,.–—-]*/i;
const NAMES = new RegExp(anyOf(Object.values(ALLERGEN_NAMES).join('|')), 'g');
/** The law's own wording, as in "cereals containing gluten, and products thereof". */
const WORDING = new RegExp(
  anyOf(
    'contains?|containing|with|and|or|including|incl|of|from|cereals?|grains?|seeds?|beans?|products?|thereof|derivatives|dioxide|oats|spelt|' +
      'contienen?|contengan|con|que|y|e|o|de|del|a|la|el|los|sus|base|incluida|cereales|granos?|semillas?|productos?|derivados|' +
      'et|cereales|graines|contenant|du|und|glutenhaltiges?|getreide|erzeugnisse|cereali|contenenti|semi|di|prodotti|derivati',
  ),
  'g',
);
/** A number whose allergen is on the next line. */
const LAST_NUMBER = /(?<=\p{L}[ ,;|·•-]{1,3})\(?\d\d?[.:)]?(?: ?[=–-])?$/u;
const MAX_LEGEND = 1500;
/** Fewer different lines such as "2 Eggs" are a breakfast. */
const MIN_RUN = 3;

/** The allergens that the words name, if they do nothing else. */
function allergensMeantBy(words: string): Allergen[] {
  const folded = fold(
    words
      .replace(/\([^()]*\)/g, '')
      .split(/\.(?<!\b\p{L}\.) /u, 1)
      .join(),
  );
  return folded.replace(NAMES, '').replace(WORDING, '').trim() ? [] : allergensNamedIn(folded);
}

function entriesIn(text: string): [code: string, words: string][] {
  const marks = [...text.matchAll(CODE_FIRST)];
  const codeOf = (mark: RegExpExecArray) => mark[1] ?? mark[2] ?? mark[3] ?? '';
  const isNumbered = marks[0] !== undefined && /^\d/.test(codeOf(marks[0]));
  // Among numbers, the "Y" of "SOJA Y DERIVADOS" and the "F." of "F. cáscara" are words.
  const starts = marks.filter((mark) => !isNumbered || /^[\d([]|=/.test(mark[0]));
  if (starts[0]?.index === 0)
    return starts.map((mark, at) => [
      codeOf(mark),
      text.slice(mark.index + mark[0].length, starts[at + 1]?.index),
    ]);
  const last = ENDS_IN_CODE.test(text) ? [...text.matchAll(CODE_LAST)] : [];
  return last.length > 0 && !/[\p{L}\d]/u.test(text.replace(CODE_LAST, ''))
    ? last.map(([, words = '', bracketed, defined]) => [bracketed ?? defined ?? '', words])
    : [];
}

/** What one line may explain, and whether it says so plainly enough to need no others like it. */
function explainedBy(line: string): { entries: Explained[]; isPlain: boolean } {
  const text = line.length > MAX_LEGEND ? '' : line.normalize('NFKC').replace(/^[-*•·_#| ]+/, '');
  const pairs = entriesIn(text.replace(TITLE, ''));
  const entries = pairs.flatMap(([code, words]): Explained[] => {
    const allergens = allergensMeantBy(words);
    return allergens.length > 0 ? [[code.toLowerCase(), allergens]] : [];
  });
  const diets = pairs.filter(([, words]) => statementsIn(words, [])[0]?.[1] === 'free');
  const understood = entries.length + diets.length;
  // "2 Eggs, 2 Prawns" gives one number two meanings.
  const isLegend =
    understood > pairs.length / 2 &&
    new Set(pairs.map(([code]) => code)).size === pairs.length &&
    !/\p{Sc}|\d[.,]\d\d| \d+$(?<!= \d+)/u.test(text);
  return {
    entries: isLegend ? entries : [],
    isPlain: understood > 1 || TITLE.test(text) || /^[([]|=|\bcont(?:ain|iene)/i.test(text),
  };
}

/** Each line's part of a legend. One that wraps within an entry is read with the lines that finish it. */
function explainedByEach(lines: Line[]) {
  const explained = lines.map(({ text }) => explainedBy(text));
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    let text = lines[start]?.text ?? '';
    let known = LAST_NUMBER.test(text)
      ? explainedBy(text.replace(LAST_NUMBER, ''))
      : explained[start];
    while (known?.isPlain && known.entries.length > 0 && end < lines.length) {
      text += ` ${lines[end]?.text}`;
      const longer = explainedBy(text.replace(LAST_NUMBER, ''));
      const codes = new Set(longer.entries.map(([code]) => code));
      if (codes.size <= known.entries.length || !known.entries.every(([code]) => codes.has(code)))
        break;
      known = longer;
      explained.fill(longer, start, ++end);
    }
  }
  return explained;
}

/** The menu's own legend of allergens, wherever it stands, and the numbers of its lines. */
export function readCodeLegend(lines: Line[]): { codes: Codes; legends: Set<number> } {
  const explained = explainedByEach(lines);
  const codes: Codes = new Map();
  const legends = new Set<number>();
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (explained[end]?.entries.length) end++;
    const run = explained.slice(start, end);
    const title = lines[start - 1];
    const isTitled = title?.text.replace(/^[*_# ]+/, '').replace(TITLE, '').length === 0;
    const meanings = new Set(run.map(({ entries }) => entries[0]?.[1].join()));
    if (meanings.size < (isTitled ? 1 : MIN_RUN) && !run.some(({ isPlain }) => isPlain)) continue;
    for (const { line } of lines.slice(isTitled ? start - 1 : start, end)) legends.add(line);
    // A code that is explained twice warns of both.
    for (const [code, allergens] of run.flatMap(({ entries }) => entries))
      codes.set(code, [...new Set([...(codes.get(code) ?? []), ...allergens])]);
  }
  return { codes, legends };
}
