import { cleanLine } from '../../../domain/text.ts';
import type { Run } from '../../formats/pages.ts';
import type { SkipReason } from '../../remark.ts';
import { median, shareOf } from './averages.ts';
import { isMarks, pricesIn, TYPE_CHANGES, withoutLeaders, type LinePrices } from './line-prices.ts';
import { firstLightWord, withLostPoint } from './scanned-type.ts';
import { runsBetween, textOf, type TypedLine } from './typed-line.ts';

/** A printed line, with its price found and its type told. */
export interface MenuLine extends TypedLine, Pick<LinePrices, 'amounts' | 'isMarket'> {
  line: number;
  /** All of it, on one line. */
  text: string;
  /** Its first words, up to a change of type, a dash or its price. */
  lead: string;
  /** Its other words. */
  rest: string;
  /** The letters and signs after its price, such as `V GF`. */
  marks: string;
  /** The same for all lines whose first words look alike. */
  style: string;
  size: number;
  weight?: number;
  isPriced: boolean;
  /** It begins with an item's number, or a bin's. */
  isNumbered: boolean;
  /** Its words come again and again, as a label's or a variant's do and a name's do not. */
  isRefrain?: boolean;
  /** Why it is no item, where its words show that. */
  aside?: SkipReason;
}

const BULLET =
  /^(?:[^\p{L}\p{N}\p{Sc}"“‘'`([+¡¿#]+|#?[A-Z]{0,2}\d{1,3}[a-z]?(?:[.)]-?\s*|\s*\t\s*|\s[–-]\s)(?=[^\t]*\p{L}{2}))+/u;
const NAME_ENDS = /\t|\s[-–—|•·~]\s|\s?\|\s?|:\s|\s?[–—]\s?|(?<=\p{L})-\s/u;
const CAPITALS_END =
  /(?<=^[^\p{Ll}]*\p{Lu}{3}[^\p{Ll}]*)[,.]?\s(?=\p{L}\p{Ll}+,?\s+\p{L}+[^\p{Lu}]*\p{Ll}{3})/u;
const EDGES = /^[\s|•·~:,;/–—-]+|(?<![\s|•·~:,;/(–—-])[\s|•·~:,;/(–—-]+$/g;
/** With this share of a menu's prices written as money, a bare number is none. */
const MOSTLY = 0.85;

export function menuLinesOf(typed: TypedLine[]): MenuLine[] {
  const lines = typed.flatMap(inItems).map((line) => ({ line, text: markedText(line.runs) }));
  const found = lines.map(({ text }) => pricesIn(text));
  const priced = found.filter(({ amounts }) => amounts.length > 0);
  const needsMoney = shareOf(priced, ({ amounts }) => amounts[0]?.isMoney) > MOSTLY;
  const usual = median(priced.map(({ amounts }) => amounts[0]?.price ?? 0));
  return lines.map(({ line, text }, index) => {
    const prices = found[index];
    const isSettled = prices && (!needsMoney || prices.amounts.every(({ isMoney }) => isMoney));
    const read = menuLine(line, index + 1, isSettled ? prices : pricesIn(text, needsMoney));
    return line.lookOf
      ? { ...read, amounts: read.amounts.map((amount) => withLostPoint(amount, usual)) }
      : read;
  });
}

/** `fries 4 • slaw 3 • beans 3` is three lines. */
function inItems(line: TypedLine): TypedLine[] {
  const text = textOf(line.runs);
  const cuts = [...text.matchAll(/(?<=[\d\p{Sc}])\s*(?:[•·|/;,~]\s|\t)\s*(?=\p{L})/gu)];
  if (cuts.length === 0 || pricesIn(text).amounts.length > 1) return [line];
  const starts = [0, ...cuts.map(({ 0: cut, index }) => index + cut.length)];
  const pieces = starts.map((start, at) => runsBetween(line.runs, start, cuts[at]?.index));
  const areItems = pieces.every((runs) => {
    const { amounts, words, after } = pricesIn(textOf(runs));
    return amounts.length > 0 && /\p{L}{3}/u.test(words) && isMarks(after);
  });
  if (!areItems || pricesIn(text).amounts.length === 0) return [line];
  return pieces.map((runs, at) =>
    at === 0 ? { ...line, runs } : { ...line, runs, gap: 0, mayBeWrapped: false },
  );
}

const typeOf = ({ font, size }: Run) => `${font} ${Math.round(size * 2)}`;
const isWorded = ({ text }: Run) => /[\p{L}\p{N}]/u.test(text);

/** A run of a letter or two within a word is a ligature or an accent, from a font that has it. */
function markedText(runs: Run[]): string {
  const light = firstLightWord(runs);
  let [text, type] = ['', ''];
  for (const run of runs) {
    const isNew =
      isWorded(run) &&
      run.confidence === undefined &&
      typeOf(run) !== type &&
      (!type || !/^\p{L}{1,2}$/u.test(run.text) || /\s$/.test(text));
    const changes = (isNew && type !== '') || run === light;
    if (isNew) type = typeOf(run);
    if (changes && text.endsWith(' ')) text = text.slice(0, -1) + TYPE_CHANGES + run.text;
    else
      text += changes ? run.text.replace(/^([^\p{L}\p{N}\s]?) /u, `$1${TYPE_CHANGES}`) : run.text;
  }
  return text;
}

function menuLine(typed: TypedLine, line: number, prices: LinePrices): MenuLine {
  const { amounts, isMarket, words, after } = prices;
  const whole = withoutLeaders(textOf(typed.runs));
  // A price may stand before its name.
  const isPriceFirst = !/\p{L}/u.test(words) && !isMarks(after);
  const [said, offset] = isPriceFirst ? [after, whole.length - after.length] : [words, 0];
  const areMarks = isMarks(after) && !/\p{Ll}{4}/u.test(after);
  const start = BULLET.exec(said)?.[0].length ?? 0;
  const end = start + leadLength(said.slice(start));
  const leading = runsBetween(typed.runs, offset + start, offset + end).filter(isWorded);
  const main = [...leading, ...(leading.length > 0 ? [] : typed.runs)].reduce((a, b) =>
    b.text.length > a.text.length ? b : a,
  );
  const lead = tidy(said.slice(start, end));
  return {
    ...typed,
    line,
    amounts,
    isMarket,
    isPriced: amounts.length > 0 || isMarket,
    isNumbered: /\d/.test(said.slice(0, start)),
    text: cleanLine(whole),
    lead,
    rest: [said.slice(end), isPriceFirst || areMarks ? '' : after]
      .map(tidy)
      .filter(Boolean)
      .join(' '),
    marks: areMarks ? tidy(after) : '',
    style: `${typed.lookOf?.(leading) ?? typeOf(main)} ${typed.heading ?? ''} ${/\p{Ll}/u.test(lead.replace(/\(.*/, '')) ? '' : 'capitals'}`,
    size: main.size,
    weight: main.weight,
  };
}

/** A vintage or a count in a type of its own does not end a name. */
function leadLength(words: string): number {
  const first = /\p{L}{2}/u.exec(words)?.index ?? 0;
  const changes = words.indexOf(TYPE_CHANGES, first);
  const head = words.slice(0, 300);
  const ends = [
    changes,
    first + head.slice(first).search(changes < 0 ? NAME_ENDS : /\t/),
    changes < 0 ? head.search(CAPITALS_END) : -1,
  ];
  return Math.min(
    words.length,
    ...ends.filter((at) => at > first && !/\([^)]*$/.test(head.slice(0, at))),
  );
}

const tidy = (text: string) => cleanLine(text.replace(/\s/g, ' ')).replace(EDGES, '');
