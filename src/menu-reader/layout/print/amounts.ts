import { readAmount } from '../../../domain/menu/amount.ts';
import { UNIT } from '../../fields/size-words.ts';

/** A number of a line that could be a price. */
export interface Amount {
  price: number;
  start: number;
  end: number;
  /** It has a currency or cents, so it is money wherever it stands. */
  isMoney: boolean;
  /** It is what something costs on top, as in `add bacon 2`. */
  isExtra: boolean;
}

const NUMBER = String.raw`(?:[1-9]\d{0,2}(?:[.,]\d{3})+(?!\d)(?:[.,]\d\d)?|\d{1,3}(?:\.[ \v]\d\d?|,[ \v][2-9][059])(?![\d.,%]| ?\p{Ll}{2})|\d{1,3} ?[½¼¾](?! ?\p{L})|\d{1,6}(?:[.,'’]\d\d?)?|(?<![^\s\p{Sc}])\.\d\d)`;
const SIGN = String.raw`(?:(?:\b(?:US|MX|RD|R|A|C))?\p{Sc}|\b(?:Q|S\/|Bs|Rs|RM|R(?=\d))\.?(?= ?[\d,]+\.\d\d|\d\d))`;
const CURRENCY = String.raw`(?:\p{Sc}|(?:euros?|eur|usd|mxn|pesos|chf)\b)`;
const COUNTS = `${UNIT}|k?cals?|kj|calories|yo|yrs?|years?|años|abv|ibus?|proof|[ap]\\.?m|gr|grs|uds?|unidades|pz|pzas?|piezas|mins?|minutes|up|people|persons?|personas`;
const AMOUNT = new RegExp(
  String.raw`(?:${SIGN} ?${NUMBER}(?!\d)|(?<![\p{L}\d#°º'‘’]|\d[.,:+–-]|\b1\/(?=[2348](?!\d|[.,]\d)))(?:\d\dp\b|${NUMBER}(?: ?${CURRENCY}(?!\d)|(?=ea\b|pp\b)|(?![\p{L}\d"”″°º½]| ?['’]{2}| ?%|[.,:]\d|(?<=\b\d)\+\d(?!\d)|[–-][\p{L}\d]|(?! L[|:]| L \p{Sc}?\d)[ -]?(?:${COUNTS})(?![\p{L}'’])|(?<=\b1)\/[2348](?!\d|[.,]\d)))))(?:[.,]-|\.(?=\s|$))?`,
  'giu',
);
const YEAR = /^(?:19[5-9]|20[0-4])\d\.?$/;
/** A number after these is part of the words. */
const COUNTED =
  /(?:\b(?:lot|bin|no|nr|cuv[ée]e|of|serves|feeds|para|aged|under|choose|pick|any|min|minimum|max|for|page|x)\.?|n[°º]|#) ?$/i;
const ADDS =
  /(?:\b(?:add|adds|sub|substitute|upgrade|swap|make it|for an extra|additional|suplemento|añad\p{L}+|agreg\p{L}+)\b[^\t]{0,120}|^add\b(?![ -]?ons?\b)[^\t\d]{0,60}\t+|\+[^\t]{0,40}(?<=^\s*\+.*)|\+ ?)$/iu;
const ALLERGENS_LEAD =
  /(?:\ball?[eé]rg[\p{L}.]*(?: \p{L}+)?|\bcont(?:ains?|ienen?|ener)|\btra(?:ces|zas)(?: of| de)?):?[ \v](?:[\d,.& –-]|\b(?:y|and)\b)*$/iu;
const AFTER_EXTRA = /^ (?:extra|more|supplement|off)\b/i;
/** "Ham + cheese 12" is a dish, but in "syrup + bacon 5.5 24" the first price is the bacon's. */
const PLUS = { before: /\+ ?\p{L}[^\t\d]{0,30}$/u, after: /^\s+\p{Sc}?\d/u };
const FRACTIONS: Record<string, string> = { '¼': '.25', '½': '.5', '¾': '.75' };
const LOOK_BACK = 160;

export function amountsIn(text: string): Amount[] {
  if (!/\d/.test(text)) return [];
  let extraEnd = -Infinity;
  return [...text.matchAll(AMOUNT)].flatMap(({ 0: written, index: start }) => {
    const before = text.slice(Math.max(0, start - LOOK_BACK), start);
    const end = start + written.length;
    const isMoney = /\p{Sc}|[.,'’]\s?\d\d(?!\d)|\p{L}/u.test(written);
    const price = readAmount(
      written
        .replace(/(?<=\d[.,])\s/, '')
        .replace(/ ?[¼½¾]/, (part) => FRACTIONS[part.trim()] ?? '')
        .replace(/^[A-Z/]+\.?(?= ?\d)| ?(?:euros?|pesos)|\.$/gi, '')
        .replace(/['’](?=\d\d?(?!\d))/, '.'),
    );
    const isBracketed = /[([][^()[\]]*$/.test(before);
    const isWords =
      YEAR.test(written) ||
      ALLERGENS_LEAD.test(before) ||
      /^0\d/.test(written) ||
      (COUNTED.test(before) && !/\p{N}\s+for $/u.test(before)) ||
      (/^ for \p{Sc}?\d/u.test(text.slice(end, end + 8)) &&
        Number(written) < 13 &&
        !/[\t\v]$/.test(before)) ||
      isBracketed;
    if (!price || (!isMoney && isWords) || (isBracketed && /^\d+,\d+$/.test(written))) return [];
    // In "add chicken +3 $12" the second is the dish's own.
    const followsExtra = start - extraEnd < 6 && /^[\s.)]*$/.test(text.slice(extraEnd, start));
    const after = text.slice(end, end + 12);
    const isExtra =
      !followsExtra &&
      (ADDS.test(before) ||
        AFTER_EXTRA.test(after) ||
        (PLUS.after.test(after) && PLUS.before.test(before)));
    if (isExtra) extraEnd = end;
    return { price, start, end, isMoney, isExtra };
  });
}
