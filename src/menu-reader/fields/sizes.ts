import { readAmount } from '../../domain/menu/amount.ts';
import { ingredientsIn } from '../../domain/menu/ingredient-list.ts';
import type { Size } from '../../domain/menu/sizes.ts';
import { sizesNamedIn, tidyLabel, UNIT } from './size-words.ts';

/** A number that is no measure, fraction or part of a word. */
const AMOUNT = new RegExp(
  String.raw`(?<![\p{L}\d/]|\d[.,])(\d\d[pc]|(?:\p{Sc} ?)?(?:(?<!\.)\.)?\d(?:[\d.,]{0,10}\d)?(?: ?\p{Sc})?)(?![\p{L}\d/%"”″]|[.,]\d|[ -]?(?:${UNIT})\b)`,
  'iu',
);
const CURRENCY_CODE = /\b(?:USD|EUR|GBP|MXN|CAD|CHF|AUD)\b/g;
/** A slash divides, unless it is in "1/2 dozen", "chicken/tofu" or "w/ chips". */
const DIVIDER = /(?<![\d.,])1\/[2348](?= ?\p{L})|(?<=\p{L})\/(?=\p{L})|\bw\/|([/|])/gu;
/** After a small or a medium, an L is a large and no litre. */
const BEFORE_LARGE = /(?<=\b[SM][ :]{1,2}\p{Sc}?[\d.,]{1,10}\p{Sc}?) (?=L\b)/giu;
const LEADS_ADDITION =
  /^(?:(?:or|and|add(?:[ -]?ons?)?|extras(?=:)|anadir|añadir|añade|añádele|agr[eé]ga(?:r|le)?|with|con|avec)\b[: ]*|w\/ ?)+/i;
const CHOICES = /(?<=^|[;,] )(?:[\p{L} ]{1,40}, ){1,8}(?=[\p{L} ]{1,40} (?:or|o) \p{L})/gu;
const EACH = /(?<=[\d\p{Sc}]) ?(?:each|ea\.?|c\/u|more|extra)(?=$|[,;])/giu;
const NAMES_THEN_AMOUNTS = /^(.{3,80}?) (\p{Sc}?[\d.,]{1,10}(?: ?\/ ?\p{Sc}?[\d.,]{1,10})+)$/u;

interface SizeList {
  /** A bare amount has a blank label. */
  sizes: Size[];
  /** The entries that have no price. */
  unread: string[];
}

/** `Cup 7 / Bowl 11`, `7 cup | 11 bowl`, `125ml 5.50, 175ml 7,50`, `Cup/Bowl 7/11` or `5.50/7.50/28`. */
export function readSizes(text: string): SizeList {
  const [, names = '', amounts = ''] = NAMES_THEN_AMOUNTS.exec(text) ?? [];
  const labels = sizesNamedIn(names);
  if (labels.length === amounts.split('/').length && labels.length > 1) {
    const { sizes, unread } = readSizes(amounts);
    return { sizes: labelled(sizes, labels), unread };
  }

  const divided = text
    .replace(/^\(([^()]*)\)$/, '$1')
    .replace(CURRENCY_CODE, '')
    .replace(BEFORE_LARGE, ';')
    .replace(DIVIDER, (kept, divider) => (divider ? ';' : kept));
  const entries = ingredientsIn(divided).map((entry) => ({ entry, sizes: sizesInEntry(entry) }));
  return {
    sizes: entries.flatMap(({ sizes }) => sizes),
    unread: entries.flatMap(({ entry, sizes }) => (sizes.length > 0 ? [] : entry)),
  };
}

/** `add chicken 6; shrimp +8`, or `oat, almond or soy milk 0.75`, where three share a price. */
export function readAdditions(text: string): SizeList {
  const { sizes, unread } = readSizes(
    text.replace(EACH, '').replace(CHOICES, (choices) => choices.replaceAll(', ', ' or ')),
  );
  const named = sizes.map(({ label, price }) => ({
    label: label.replace(LEADS_ADDITION, ''),
    price,
  }));
  return {
    sizes: named.filter(({ label }) => label),
    unread: named.every(({ label }) => label) ? unread : [text],
  };
}

/** Bare amounts take the labels, if there are as many of each. */
export function labelled(sizes: Size[], labels: string[]): Size[] {
  if (sizes.length !== labels.length) return sizes;
  return sizes.map(({ label, price }, index) => ({ label: label || (labels[index] ?? ''), price }));
}

/** One size, or several with nothing between them: `Cup 7 Bowl 11`. */
function sizesInEntry(entry: string): Size[] {
  const pieces = entry.split(AMOUNT);
  const words = pieces.filter((_, index) => index % 2 === 0).map(asLabel);
  const amounts = pieces.filter((_, index) => index % 2 === 1);
  const [before, after] = [words.slice(0, -1), words.slice(1)];

  if (before.every(Boolean) && !words.at(-1)) return priced(before, amounts);
  if (after.every(Boolean) && !words[0]) return priced(after, amounts);
  // The other numbers are part of the label, as in "6 wings 9".
  return words.at(-1) ? [] : priced([asLabel(pieces.slice(0, -2).join(''))], amounts.slice(-1));
}

function asLabel(text: string): string {
  const label = tidyLabel(text.replace(/ for *$|^ *(?:for|per|a|the) /i, ''));
  return /[\p{L}\p{N}]/u.test(label) ? label.replaceAll(';', ',') : '';
}

function priced(labels: string[], amounts: string[]): Size[] {
  const sizes = labels.flatMap((label, index) => {
    const price = readAmount(amounts[index] ?? '');
    return price === undefined ? [] : { label, price };
  });
  return sizes.length === labels.length ? sizes : [];
}
