import { isSizeLabel, tidyLabel } from '../../fields/size-words.ts';
import { amountsIn, type Amount } from './amounts.ts';

/** What a printed line charges, and what it says before and after that. */
export interface LinePrices {
  amounts: (Amount & { label: string })[];
  /** It says that the price varies, as by "MP". */
  isMarket: boolean;
  /** From the start of the line up to its prices. */
  words: string;
  /** Marks, or more words. */
  after: string;
}

/** Stands for a space at which the type changes. */
export const TYPE_CHANGES = '\v';

const LEADERS = /(?:[.·…_•∙‥] ?){3,}|…+|-{3,}|[–—]{2,}/g;
/** An x or a dash is a size that is not sold. */
const DIVIDERS = /^[\s/|\\•·,;:x–—-]*(?:(?:or|o|n\/a)[\s/|]*)?$/;
const PER =
  /^ ?(?:\/ ?|per |por |el |la |a )(k(?:g|ilo)|lb|pound|100 ?gr?|oz|person|persona|pers|head|dozen|piece|pieza|unidad|ud)\b\.?|^ ?(pp)\b|^ ?\/?(?:each|ea|c\/u)\b\.?/i;
/** Diet and allergen letters, signs, anything in brackets, and calories. */
const MARK =
  /[([][^()[\]]{0,60}[)\]]|\d[\d,./-]{0,12} ?(?:k?cals?|kj|calories)\b|(?<!\p{L})(?:\p{Lu}{1,3}|v|v[gen]n?[oa]?|[gdn]f[oa]?|n|g|d|Ve|Vg|vegan|new)(?!\p{L})|[^\p{L}\p{N}]/gu;
const MARKET =
  /(?<![^\s(])\$?(?:M\.?\/?P\.?|MKT|mkt|mp|[AS]\.?\/?Q\.?|S\/M|P\.?O\.?A\.?|[Mm](?:arket|kt\.?) [Pp]rice|MARKET(?: PRICE)?|(?<=[\t|] ?)Market|[Ss]eg[uú]n mercado)\)?[\s*]*$/u;
const ALSO_A_DISH = /^(?:pie|rack|pot)$/i;
const MAX_LINE = 2000;
const MAX_LABEL_WORDS = 3;

export const isMarks = (text: string) => !text.replace(MARK, '');

/** As long as it was, so that offsets still hold. */
export const withoutLeaders = (text: string) =>
  text.replace(LEADERS, (dots) => '\t'.repeat(dots.length));

/** More than a bare number that follows a word, as in "Licor 43". */
export const standsOut = ({ amounts, words }: LinePrices) =>
  amounts.length > 1 ||
  amounts.some(({ isMoney, label }) => isMoney || label) ||
  /\t\s*$/.test(words);

/** `isStrict` is for a menu whose prices are written as money, where a number that does not stand out is none. */
export function pricesIn(line: string, isStrict = false): LinePrices {
  const text = withoutLeaders(line);
  const candidates = amountsIn(text.slice(0, MAX_LINE)).filter(({ isExtra }) => !isExtra);
  const groups = groupsOf(candidates, text)
    .map((group) => withLabels(group, text))
    .filter((group) => !isStrict || standsOut(group));
  const chosen =
    groups.findLast(({ after }) => isMarks(after)) ??
    groups.find(
      (group) => group.amounts.some(({ isMoney }) => isMoney) && !beginsSentence(group),
    ) ??
    groups.find(isSetApart);
  if (chosen) return chosen;

  const market = MARKET.exec(text.slice(-30))?.[0] ?? '';
  return {
    amounts: [],
    isMarket: market !== '',
    words: text.slice(0, text.length - market.length),
    after: '',
  };
}

/** As in "$1 from each sale goes to…". */
const beginsSentence = ({ words, after }: LinePrices) =>
  !/\p{L}/u.test(words) && /^ \p{Ll}+(?: \S+){5}/u.test(after);

/** A bare number between a name and its description, as in `BURGER 14 beef, cheddar`. */
function isSetApart({ words, after }: LinePrices): boolean {
  if (!/\p{L}{3}/u.test(words)) return false;
  if (/^\s*(?:[\t\v]|[|•·] |[([]?(?:add\b|\+))/i.test(after))
    return !/\v[^\t]*[^\s]+ $/.test(words);
  return !/\p{Ll}/u.test(words) && /^ \p{L}\p{Ll}+[ ,]/u.test(after);
}

/** Amounts with only a divider or a size between them are one item's. */
function groupsOf(amounts: Amount[], text: string): Amount[][] {
  const groups: Amount[][] = [];
  for (const amount of amounts) {
    const last = groups.at(-1)?.at(-1);
    if (last && areJoined(last, amount, text)) groups.at(-1)?.push(amount);
    else groups.push([amount]);
  }
  return groups;
}

function areJoined(last: Amount, next: Amount, text: string): boolean {
  const between = text.slice(last.end, next.start);
  if (!DIVIDERS.test(between)) return isLabel(asLabel(between));
  // In "Macallan 12 .... 14" and "Wings 6 $9" the first is part of the name.
  const isApart = /(?:^|[\t\v])\s*$/.test(text.slice(Math.max(0, last.start - 4), last.start));
  const hasSign = /\p{Sc}/u.test(text.slice(next.start, next.end));
  const hasCents = /\d[.,]\d/.test(text.slice(last.start, last.end));
  if (last.isMoney || (hasCents && (isApart || !between.includes('\t')))) return true;
  if (/[/|\\]/.test(between)) return isApart || !hasSign;
  return isApart && !hasSign && !/[,;]/.test(between);
}

const asLabel = (text: string) =>
  tidyLabel(
    text.replace(/[\s/|•·;]+$|^[\s/|•·;]+/g, '').replace(/^(?:per|by the|a|la) | for$/i, ''),
  )
    .replace(/\s+/g, ' ')
    .replace(/ ?['’]{2}/, '"');

const SHORT_SIZE =
  /^(?:gl|gls|bt|bot|g|b|sm?|lg?|md?|½(?: \p{L}+)?|\d+(?:[.,]\d+)? ?(?:["”″]|pz|uds?\.?)|(?:for |para )[1-8]|x ?\d+|lunch|dinner)\.?$/iu;
export const isLabel = (text: string) =>
  isSizeLabel(text) || SHORT_SIZE.test(text.replace(/(?<=\p{L}) ?\(\d+ ?\p{L}{1,3}\)?$/u, ''));

/** The size that some words end with, and where it begins. */
function labelEnding(words: string): { label: string; start: number } | undefined {
  const from = Math.max(0, words.length - 40);
  return [...words.slice(from).matchAll(/(?<![^\s(/|])[^\s/|:–—-]/g)]
    .slice(-MAX_LABEL_WORDS)
    .map(({ index }) => ({ label: asLabel(words.slice(from + index)), start: from + index }))
    .find(({ label }) => isLabel(label));
}

/** And the size that they begin with, and where it ends. */
function labelStarting(words: string): { label: string; end: number } | undefined {
  return [...words.slice(0, 40).matchAll(/[^\s/|]+/g)]
    .slice(0, MAX_LABEL_WORDS)
    .map(({ 0: word, index }) => index + word.length)
    .map((end) => ({ label: asLabel(words.slice(0, end)), end }))
    .findLast(({ label }) => isLabel(label));
}

function withLabels(group: Amount[], text: string): LinePrices {
  let words = text.slice(0, group[0]?.start);
  let after = text.slice(group.at(-1)?.end);
  const between = group.slice(1).map(({ start }, index) => {
    const piece = text.slice(group[index]?.end, start);
    return DIVIDERS.test(piece) ? '' : asLabel(piece);
  });
  const [per, leading, trailing] = [PER.exec(after), labelEnding(words), labelStarting(after)];
  const isNamed = between.some(Boolean);
  let labels = ['', ...between];

  if (per) {
    const unit = per[2] ? 'person' : per[1];
    if (unit) labels = labels.with(-1, `per ${unit.toLowerCase()}`);
    after = after.slice(per[0].length);
  } else if (
    trailing &&
    (isNamed || (!isMarks(trailing.label) && isMarks(after.slice(trailing.end))))
  ) {
    labels = [...between, trailing.label];
    after = after.slice(trailing.end);
  } else if (
    leading &&
    (isNamed ||
      (group.length === 1 &&
        ((leading.start === 0 && !ALSO_A_DISH.test(leading.label)) ||
          /\t\s*$/.test(words.slice(0, leading.start)))))
  ) {
    labels = [leading.label, ...between];
    words = words.slice(0, leading.start);
  }
  const amounts = group.map((amount, index) => ({ ...amount, label: labels[index] ?? '' }));
  return { amounts, isMarket: false, words, after };
}
