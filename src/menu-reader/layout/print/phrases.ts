import type { Box, Page, Span } from '../../formats/pages.ts';
import { itemNumbersIn } from './leading-numbers.ts';
import { withoutLetterSpacing } from './letter-spacing.ts';
import { isLabel, pricesIn } from './line-prices.ts';
import { withoutSpecks } from './scanned-type.ts';
import { textOf, type LineRun } from './typed-line.ts';

/** Words that stand together on one baseline. A line is one or more. */
export interface Phrase extends Box {
  runs: LineRun[];
  size: number;
  hasPrice: boolean;
  /** It has more than a price, a size and marks. */
  hasWords: boolean;
  isInMargin?: boolean;
}

/** All in sizes of type. */
const GAP = {
  ofSpace: 0.12,
  ofColumns: 0.33,
  inPrint: 0.8,
  inScan: 1.1,
  afterNumber: 3,
  ofBaselines: 0.35,
};
/** Type that is this much smaller, and raised, is a superscript. */
const SUPERSCRIPT = 0.87;

export const baselineOf = ({ bottom, size }: { bottom: number; size: number }) => bottom - size / 5;

export function phrasesOf({ spans, isScanned }: Page): Phrase[] {
  const widest = isScanned ? GAP.inScan : GAP.inPrint;
  const level = (isScanned ? withoutSpecks(spans) : spans).filter(({ isTurned }) => !isTurned);
  const all: Span[][] = [];
  let open: Span[][] = [];

  const sorted = withoutLetterSpacing(level).sort((a, b) => a.left - b.left);
  const numbers = itemNumbersIn(sorted);

  for (const span of sorted) {
    open = open.filter((group) => {
      const last = group.at(-1) ?? span;
      // An item's number goes with its name, or it would be a price of the column on its left.
      return span.left - last.right < (numbers.has(last) ? GAP.afterNumber : widest) * last.size;
    });
    const group = open.find(
      (one) =>
        sharesLine(one.findLast(isFullSize(one)) ?? span, span) &&
        (numbers.has(one[0] ?? span) || !endsColumn(one, span)),
    );
    if (!group) open.push(all[all.push([span]) - 1] ?? []);
    else if (!group.slice(-3).some((other) => isOverprint(other, span))) group.push(span);
  }
  return all.map((group) => phraseOf(group, numbers, isScanned));
}

const isFullSize =
  ([first]: Span[]) =>
  (span: Span) =>
    span.size > (first?.size ?? 0) * SUPERSCRIPT;

/** A lone price may stand hard by the next column's name. */
function endsColumn([price, ...more]: Span[], span: Span): boolean {
  if (
    !price ||
    more.length > 0 ||
    (price.font === span.font && price.size === span.size) ||
    !/^\p{Sc}?[\d.,]+$/u.test(price.text)
  )
    return false;
  return span.left - price.right > GAP.ofColumns * span.size && /^\p{L}{2}/u.test(span.text);
}

function sharesLine(last: Span, span: Span): boolean {
  const drop = baselineOf(span) - baselineOf(last);
  return (
    Math.abs(drop) < GAP.ofBaselines * Math.min(last.size, span.size) ||
    isRaised(span, last) ||
    isRaised(last, span)
  );
}

function isRaised(span: Span, beside: Span): boolean {
  const rise = (baselineOf(beside) - baselineOf(span)) / beside.size;
  return (
    span.size < beside.size * SUPERSCRIPT && rise > 0.15 && rise < 0.6 && span.text.length < 20
  );
}

/** A shadow or a false bold is the same text drawn again. */
const isOverprint = (a: Span, b: Span) =>
  a.text === b.text && Math.abs(a.left - b.left) < (a.right - a.left) / 3;

function phraseOf(spans: Span[], numbers: Set<Span>, isScanned = false): Phrase {
  const runs = spans.flatMap((span, index): LineRun[] => {
    const last = spans[index - 1];
    const { text, size, font, weight, confidence, left, right } = span;
    const run = { text, size, font, weight, confidence, left, right };
    if (!last) return [run];
    if (index === 1 && numbers.has(last)) return [{ text: '\t', size, font }, run];
    if (/\d[.,]$/.test(last.text) && /^\d\d$/.test(text) && (isScanned || last.text.endsWith('.')))
      return [run];
    if (!isScanned && isRaised(span, last) && /^\d[\d,. ]*$/.test(text)) {
      const isCents =
        /\d[.,]?$/.test(last.text) && /^\d\d$/.test(text) && !/[.,]\d\d$/.test(last.text);
      const point = /\d$/.test(last.text) ? '.' : '';
      return [{ ...run, size: last.size, text: isCents ? point + text : ` (${text})` }];
    }
    const isSpaced = isScanned || left - last.right > GAP.ofSpace * Math.min(size, last.size);
    return isSpaced ? [{ text: ' ', size, font }, run] : [run];
  });
  const main = spans.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const text = textOf(runs);
  const { amounts, words } = pricesIn(text);
  return {
    runs,
    size: main.size,
    top: main.top,
    bottom: main.bottom,
    left: spans[0]?.left ?? 0,
    right: spans.reduce((right, span) => Math.max(right, span.right), 0),
    hasPrice: amounts.length > 0,
    hasWords: /\p{L}{3}/u.test(words) && !isLabel(words.trim()),
  };
}
