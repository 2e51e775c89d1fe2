import { readPrices } from '../fields/prices.ts';

export interface ListLine {
  line: number;
  /** Without its Markdown, bullet or price. */
  text: string;
  /** How many `#` it starts with. */
  level: number;
  price?: string;
  followsBlank: boolean;
}

const AMOUNT = String.raw`(?:\p{Sc} ?)?\d[\d.,]{0,9}(?: ?\p{Sc})?`;
const TRAILING_PRICE = new RegExp(
  String.raw`(?<=^|[\s.…:(])(${AMOUNT}(?: ?[/|] ?${AMOUNT})?|MP|[Mm]arket [Pp]rice)\)?$`,
  'u',
);
const YEAR = /^(19[5-9]|20[0-4])\d$/;
/** A number after these is part of the name. */
const NUMBERED = /\b(?:lot|bin|no\.?|nr\.?|n°|cuv[ée]e|of|for)$/i;
const PRICE_LENGTH = 40;

export function readListLine(source: string, line: number, followsBlank: boolean): ListLine {
  const level = /^#{1,6}(?= )/.exec(source)?.[0].length ?? 0;
  const text = source
    .slice(level)
    .trim()
    .replace(/^(?:[-*•·]|\d{1,3}[.)]) /, '')
    .replace(/[*_]/g, '')
    .trim();

  const price = TRAILING_PRICE.exec(text.slice(-PRICE_LENGTH));
  const rest = text.slice(0, text.length - (price?.[0].length ?? 0)).trim();
  const amount = price?.[1] ?? '';
  const isPrice =
    price &&
    !YEAR.test(amount) &&
    (/^M/i.test(amount) || readPrices(amount)) &&
    !(NUMBERED.test(rest) && /^\d+$/.test(amount));
  if (!isPrice) return { line, level, followsBlank, text };
  return {
    line,
    level,
    followsBlank,
    text: rest.replace(/(?<![ .…:(,;|–—-])[ .…:(,;|–—-]+$/, ''),
    price: amount,
  };
}
