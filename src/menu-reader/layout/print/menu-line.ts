import { cleanLine } from '../../../domain/text.ts';
import type { Run } from '../../formats/pages.ts';
import { mayClaim } from '../../fields/diet-words.ts';
import type { SkipReason } from '../../remark.ts';

import { median } from '../../quantile.ts';
import { shareOf } from './averages.ts';
import { leadingPrices } from './leading-numbers.ts';
import { nameLength, nameStart, typeOf, withTypeChanges } from './leading-words.ts';
import { isMarks, pricesIn, standsOut, withoutLeaders, type LinePrices } from './line-prices.ts';
import { withLostPoint } from './scanned-type.ts';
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

const EDGES = /^[\s|•·~:,;/–—-]+|(?<![\s|•·~:,;/(–—-])[\s|•·~:,;/(–—-]+$/g;
/** With this share of a menu's prices written as money, a number among words is none. */
const MOSTLY = 0.85;

export function menuLinesOf(typed: TypedLine[]): MenuLine[] {
  const lines = typed.flatMap(inItems).map((line) => ({ line, text: withTypeChanges(line.runs) }));
  const found = lines.map(({ text }) => pricesIn(text));
  const priced = found.filter(({ amounts }) => amounts.length > 0);
  const isStrict = shareOf(priced, ({ amounts }) => amounts[0]?.isMoney) > MOSTLY;
  const usual = median(priced.map(({ amounts }) => amounts[0]?.price ?? 0));
  const leading = leadingPrices(
    lines.map(({ text }) => text),
    found,
  );
  return lines.map(({ line, text }, index) => {
    const prices = found[index];
    const isSettled = prices && (!isStrict || prices.amounts.length === 0 || standsOut(prices));
    const own = leading.get(index) ?? (isSettled ? prices : pricesIn(text, isStrict));
    const read = menuLine(line, index + 1, own);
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

function menuLine(typed: TypedLine, line: number, prices: LinePrices): MenuLine {
  const { amounts, isMarket, words, after } = prices;
  const whole = withoutLeaders(textOf(typed.runs));
  // A price may stand before its name.
  const isPriceFirst =
    !isMarks(after) &&
    (!/\p{L}/u.test(words) || (words.length < 12 && isMarks(words) && mayClaim(words)));
  const [said, offset] = isPriceFirst ? [after, whole.length - after.length] : [words, 0];
  const areMarks = isMarks(after) && !/\p{Ll}{4}/u.test(after);
  const { start, marks } = nameStart(said);
  const end = start + nameLength(said.slice(start));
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
    marks: tidy(
      [isPriceFirst && /\p{L}/u.test(words) ? words : '', marks, areMarks ? after : ''].join(' '),
    ),
    style: `${typed.lookOf?.(leading) ?? typeOf(main)} ${typed.heading ?? ''} ${/\p{Ll}/u.test(lead.replace(/\(.*/, '')) ? '' : 'capitals'}`,
    size: main.size,
    weight: main.weight,
  };
}

/** As "Bottle 25" at the end of a description is, under "Glass 9" at the end of the name. */
export const isOtherSize = (line: MenuLine, above: MenuLine) =>
  line.runs[0]?.font !== above.runs[0]?.font &&
  line.amounts.length > 0 &&
  above.amounts.length > 0 &&
  line.amounts.every(
    ({ label }) => label && above.amounts.every((one) => one.label && one.label !== label),
  );

const isWorded = ({ text }: Run) => /[\p{L}\p{N}]/u.test(text);

const tidy = (text: string) => cleanLine(text.replace(/\s/g, ' ')).replace(EDGES, '');
