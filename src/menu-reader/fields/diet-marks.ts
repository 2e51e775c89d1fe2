import { fold } from '../../domain/menu/fold.ts';
import { ingredientsIn } from '../../domain/menu/ingredient-list.ts';
import { mayClaim, statementsIn, type Statement } from './diet-words.ts';

/** What a file's marks and words may be about. */
export interface DietKey {
  /** What the file says that its own marks mean, as in `(V) Vegan`. */
  legend: Map<string, Statement[]>;
  /** The restaurant's own avoidances. */
  foods: string[];
  /** In a name or a description, where "(pork)" is a filling and only a legend makes a warning. */
  isInText?: boolean;
}

export const USUAL_KEY: DietKey = { legend: new Map(), foods: [] };

const MARK = String.raw`(?:[\p{L}\p{So}]{1,3}\ufe0f?[*+]?)`;
/** `(V) Vegetarian`, `vg = vegan`, `GF - gluten free` or `DF dairy free`. */
const EXPLAINED = new RegExp(
  String.raw`(?<![^\s,;|/(])(?:[([](${MARK})[)\]] ?[=:–—-]?|(${MARK}) ?(?:[=:]| [–—-] )|([A-Z]{1,3}[*+]?|V[a-z]|\p{So}\ufe0f?) (?=\p{L}))`,
  'u',
);
const MAX_LEGEND = 400;
const BRACKETS = /[([]([^()[\]]{1,80})[)\]]/g;
const LAST_MARK = new RegExp(String.raw`(?:[([][^()[\]]+[)\]]|(?<=[\s,/|])${MARK})[\s,/|.]*$`, 'u');
const VEGETABLES = /(?<!\b(?:non|not)[ -])\bveg(?:gie)?\b/gi;
/** No run of marks is longer, and it keeps the search short. */
const TAIL = 80;

/** What a line explains, if it does nothing else. */
export function legendIn(line: string): [string, Statement[]][] {
  if (line.length > MAX_LEGEND || /\d/.test(line)) return [];
  const [lead = '', ...pieces] = line
    .replace(/^(?:key|legend|dietary)\b[^:,]{0,12}[:,]?/i, '')
    .split(EXPLAINED);
  const entries = Array.from({ length: pieces.length / 4 }, (_, index): [string, Statement[]] => {
    const [bracketed, defined, bare, meaning = ''] = pieces.slice(index * 4);
    const [said = ''] = meaning.split(/[,;|.·•]/);
    return [(bracketed ?? defined ?? bare ?? '').toLowerCase(), statementsIn(said, [])];
  });
  const understood = entries.filter(([, said]) => said.length > 0);
  // "BLT - vegan" is a dish.
  const isLegend =
    understood.length > 1 ||
    understood.some(([mark]) => line.includes('=') || statementsIn(mark, []).length > 0);
  return isLegend && !/\p{L}/u.test(lead) ? entries : [];
}

/** Where the legend has V and G but no VG, that may be the two of them and say nothing of vegans. */
const isRunTogether = (mark: string, legend: DietKey['legend']) =>
  legend.has('v') && /^v[a-z]$/.test(mark) && !legend.has(mark) && legend.has(mark.charAt(1));

export const hasRunTogetherMark = (text: string, { legend }: DietKey) =>
  legend.has('v') &&
  (text.match(/\bV[A-Za-z]\b|\bvg\b/g) ?? []).some((mark) =>
    isRunTogether(mark.toLowerCase(), legend),
  );

function meaningOf(mark: string, { legend, foods, isInText }: DietKey): Statement[] {
  const explained = legend.get(mark.toLowerCase());
  if (explained) return explained;
  if (isRunTogether(mark.toLowerCase(), legend)) {
    const second = legend.get(mark.charAt(1).toLowerCase()) ?? [];
    return [['vegetarian', 'free'], ...second.filter(([, status]) => status !== 'free')];
  }
  const starred = mark.endsWith('*') ? legend.get(mark.slice(0, -1).toLowerCase()) : undefined;
  if (starred)
    return starred.map(([one, status]) => [one, status === 'free' ? 'on_request' : status]);
  return statementsIn(mark, foods).filter(
    ([one, status]) =>
      !isInText || one.startsWith('veg') || status === 'free' || status === 'on_request',
  );
}

/** A list such as `V, GF`, `(VG)(DF)` or `vegan on request`. */
export function readDietList(cell: string, key: DietKey) {
  const said: Statement[] = [];
  const unread: string[] = [];
  const cutAt = (text: string, divider: RegExp) =>
    text
      .split(divider)
      .map((part) => part.trim())
      .filter(Boolean);

  for (const entry of ingredientsIn(cell)) {
    // The longest reading first, since "gluten and dairy free" is one statement.
    const readings = [
      [entry],
      cutAt(entry, /[/|&.,()[\]]| and | \+ /),
      cutAt(entry, /[\s/|&,()[\]]/),
    ];
    const [, parts = []] = readings;
    const isMark = (part: string) =>
      key.legend.has(part.toLowerCase()) || meaningOf(part, key).length > 0;
    const read = readings.find((all) => all.every(isMark));
    for (const part of read ?? parts) {
      const meaning = meaningOf(part, key);
      if (meaning.length === 0) unread.push(part);
      said.push(...meaning);
    }
  }
  return { said, unread };
}

const mayHaveMarks = (text: string, { legend }: DietKey) =>
  mayClaim(text) ||
  (legend.size > 0 &&
    text
      .toLowerCase()
      .split(/[\s/|&.,;()[\]]/)
      .some((word) => legend.has(word) || legend.has(word.slice(0, -1))));

/** Among a dish's words, "veg" is what comes with the beef, unless it is in brackets or in the legend. */
function marksIn(text: string, key: DietKey, isBracketed = /[([]/.test(text)): Statement[] {
  const marks = isBracketed || key.legend.has('veg') ? text : text.replace(VEGETABLES, '');
  return mayHaveMarks(marks, key) ? readDietList(marks, { ...key, isInText: true }).said : [];
}

/** "Tomato soup (V) GF" as "Tomato soup" and "(V) GF". */
export function splitMarksOff(text: string, key: DietKey): { rest: string; marks: string } {
  let end = text.length;
  while (text.length - end < TAIL) {
    const mark = LAST_MARK.exec(text.slice(Math.max(0, end - TAIL), end))?.[0];
    if (!mark || mark.length === end) break;
    // A mark whose meaning in the legend is not understood hides none before it.
    if (marksIn(mark, key).length === 0 && !key.legend.has(mark.trim().toLowerCase())) break;
    end -= mark.length;
  }
  return { rest: text.slice(0, end).trimEnd(), marks: text.slice(end) };
}

/** What a name or a description claims: in brackets, in marks at its end, or in a phrase of its own. */
export function claimedIn(text: string, key: DietKey): Statement[] {
  if (!mayHaveMarks(text, key)) return [];
  const bracketed = [...text.matchAll(BRACKETS)].map(([, marks = '']) => marks);
  const bare = text.replace(BRACKETS, ' ').trim();
  // "No nuts" in a description may be about one side dish, and "N.V." is a vintage.
  const phrases = bare
    .split(/[;,|]|(?<!\bN)\.| [–—-] /)
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase && phrase.length < TAIL && !/^(?:no|without) /.test(fold(phrase)))
    .filter((phrase) => readDietList(phrase, key).unread.length === 0);
  return [
    ...bracketed.flatMap((marks) => marksIn(marks, key, true)),
    ...[splitMarksOff(bare, key).marks, ...phrases].flatMap((marks) => marksIn(marks, key)),
  ];
}
