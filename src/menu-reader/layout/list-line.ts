import type { Size } from '../../domain/menu/sizes.ts';
import { splitNumbersOff } from '../fields/allergen-codes.ts';
import { splitMarksOff } from '../fields/diet-marks.ts';
import { withCountKept } from '../fields/piece-count.ts';
import { readPrices } from '../fields/prices.ts';
import { readSizes } from '../fields/sizes.ts';
import type { SkipReason } from '../remark.ts';
import { splitAfterPrice, splitOtherSizesOff, wordsAmong } from './after-price.ts';
import { asideIn } from './asides.ts';
import type { ListKey } from './list-key.ts';
import { isAllergenNote } from './list-notes.ts';
import { isNumbered, trailingSizes } from './trailing-sizes.ts';

export interface ListLine {
  line: number;
  /** With those of a price that stands below it. */
  lines: number[];
  /** Without its Markdown or bullet. */
  whole: string;
  /** Without its price and its allergen numbers too. */
  text: string;
  /** How many `#` it starts with. */
  level: number;
  price?: string;
  /** Those that its price lists. */
  sizes?: Size[];
  /** As `text`, with the stars of marks such as `V*`, and with any marks that follow the price. */
  marked: string;
  /** The words that follow its price. */
  note?: string;
  /** If it has a price, it may still be no item. */
  isDoubtful?: boolean;
  followsBlank: boolean;
  hasNumbers: boolean;
  /** Why it is no part of any item. */
  aside?: SkipReason;
}

const AMOUNT = String.raw`(?:\p{Sc} ?)?\d[\d.,]{0,9}(?: ?\p{Sc})?`;
/** A dot that follows another is a leader. */
const CENTS = String.raw`(?<=[^.] )\p{Sc}?\.\d\d|\d\dp`;
const TRAILING_PRICE = new RegExp(
  String.raw`(?<=^|[\s.…:(])(${CENTS}|${AMOUNT}(?: ?[/|] ?${AMOUNT})?|MP|[Mm]arket [Pp]rice)\)?$`,
  'u',
);
const YEAR = /^(19[5-9]|20[0-4])\d$/;
const MARKS_LENGTH = 80;
/** Only after what is plainly money, or in brackets of a few letters after any number. */
const AFTER_PRICE =
  /(?:(?<=\p{Sc} ?[\d.,]{0,9}\d|\d ?\p{Sc}|\d[.,]\d\d)(?: ?[,/|–-]? ?(?:[([][^()[\]]+[)\]]|\p{So}\ufe0f?|[*†]|\b(?:[A-Z]{1,3}|each|ea|pp|per person|\d+ ?k?cal)\b)){1,8}|(?<=\d)(?: ?(?:\([A-Za-z]{1,3}(?:[,/ ]{1,2}[A-Za-z]{1,3}){0,13}\)|\p{So}\ufe0f?)){1,8})\.?$/u;
const PRICE_LENGTH = 40;
const EMPHASIS = /(?<![^\s(])(\*{1,3}|_{1,3})([^*_]{1,300})\1/g;
const LEADERS = /(?<![ .…:(,;|–—-])[ .…:(,;|–—-]+$/;

const plain = (text: string) => text.replace(/[*_]/g, '').trim();

export function readListLine(
  source: string,
  line: number,
  followsBlank: boolean,
  key: ListKey,
): ListLine {
  const level = /^#{1,6}(?= )/.exec(source)?.[0].length ?? 0;
  const written = source
    .slice(level)
    .trim()
    .replace(/^(?:[-*•·]|\d{1,3}[.)]) /, '')
    .replace(EMPHASIS, '$2');
  const whole = plain(written);
  const isWarning = isAllergenNote(whole);
  const { rest: starred, numbers } = isWarning
    ? { rest: written, numbers: [] }
    : splitNumbersOff(written, key);
  const numbered = numbers.length > 0 ? ` [${numbers.join(', ')}]` : '';
  const place = { line, lines: [line], level, followsBlank, whole, hasNumbers: numbers.length > 0 };
  const counted = (text: string) => withCountKept(text, whole, key.codes);
  const unpriced = { ...place, text: counted(plain(starred)), marked: starred + numbered };

  const priced = isWarning ? undefined : pricedWords(starred, key);
  // A Markdown heading may give its hours.
  const aside = level > 0 && !priced ? undefined : asideIn(plain(starred), priced?.rest.length);
  if (!priced || aside) return { ...unpriced, aside };
  const { rest, unmarked, marks, ...price } = priced;
  const text = rest.replace(LEADERS, '');
  const words = unmarked.slice(0, unmarked.length - (plain(unmarked).length - text.length));
  return { ...place, text: counted(text), marked: `${words} ${marks}${numbered}`, ...price };
}

/** A line's price, with the words before it and all that follows it. */
function pricedWords(text: string, key: ListKey) {
  const sized = splitOtherSizesOff(text);
  const first = sized && endingInPrice(sized.head, key);
  const own = first ? (first.sizes ?? readSizes(first.price).sizes) : [];
  if (sized && first && own.length > 0) return { ...first, sizes: [...own, ...sized.sizes] };

  const last = endingInPrice(text, key);
  const split = last ? undefined : splitAfterPrice(text);
  const within = split && endingInPrice(split.head, key);
  if (!split || !within) return last;
  return {
    ...within,
    marks: `- ${split.note}`,
    note: plain(split.note),
    isDoubtful: !split.isSure,
  };
}

function endingInPrice(text: string, key: ListKey) {
  const { rest: unmarked, marks } = splitLastMarksOff(text, key);
  const priced = splitPriceOff(plain(unmarked));
  return priced && { ...priced, unmarked, marks, note: wordsAmong(marks, key) };
}

/** A price may be followed by marks that mean nothing to us, such as "(spicy)", a chilli or "420 kcal". */
function splitLastMarksOff(text: string, key: ListKey): { rest: string; marks: string } {
  const known = splitMarksOff(text, key);
  const from = Math.max(0, text.length - MARKS_LENGTH);
  const found = AFTER_PRICE.exec(text.slice(from));
  if (!found || from + found.index >= known.rest.length || trailingSizes(known.rest)) return known;
  return { rest: text.slice(0, from + found.index), marks: text.slice(from + found.index).trim() };
}

function splitPriceOff(text: string): { rest: string; price: string; sizes?: Size[] } | undefined {
  const sized = trailingSizes(text);
  if (sized) return { ...sized, price: text.slice(sized.rest.length) };

  const price = TRAILING_PRICE.exec(text.slice(-PRICE_LENGTH));
  const rest = text.slice(0, text.length - (price?.[0].length ?? 0)).trim();
  const amount = price?.[1] ?? '';
  const isPrice =
    price &&
    !YEAR.test(amount) &&
    (/^M/i.test(amount) || readPrices(amount)) &&
    !(isNumbered(rest) && /^\d+$/.test(amount));
  return isPrice ? { rest, price: amount } : undefined;
}
