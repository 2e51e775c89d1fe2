import { allergensNamedIn } from '../../../domain/menu/allergen-words.ts';
import { fold } from '../../../domain/menu/fold.ts';
import type { Span } from '../../formats/pages.ts';
import { linesOf, runsOf, widthOf } from './boxes.ts';
import { isRunOfSigns, isSign } from './signs.ts';

export const allergensIn = (text: string) => allergensNamedIn(fold(text));

export const wordCount = (text: string) => text.split(' ').length;

/** Each word's place is an estimate, by its share of the letters. */
export function wordsOf(span: Span, word = /\S+/g): Span[] {
  const step = widthOf(span) / span.text.length;
  return [...span.text.matchAll(word)].map(({ 0: text, index }) => ({
    ...span,
    text,
    left: span.left + index * step,
    right: span.left + (index + text.length) * step,
  }));
}

/** A page's text with nothing twice, and each tick a span of its own. */
export function tidied(spans: Span[]): Span[] {
  return withoutShadows(spans).flatMap((printed) => {
    const span = { ...printed, text: printed.text.replace(/\s+/g, ' ').trim() };
    if (span.isTurned) return span;
    if (isRunOfSigns(span.text)) return wordsOf(span, /\S/gu);
    const words = wordsOf(span);
    const count = words.findLastIndex(({ text }) => !isSign(text)) + 1;
    const last = words[count - 1];
    // Spaced letters are a word, and so is the end of a sentence.
    const isSpelled = new Set(span.text.match(/\p{L}(?= |$)/gu)).size > 3 && !last;
    if (isSpelled || count === words.length || (last && /\b\p{Ll}+$/u.test(span.text))) return span;
    const text = words.slice(0, count).map((word) => word.text);
    const name = last ? [{ ...span, text: text.join(' '), right: last.right }] : [];
    return [...name, ...words.slice(count)];
  });
}

/** An outline or a shadow is the same words again, in almost the same place. */
function withoutShadows(spans: Span[]): Span[] {
  const seen = new Set<string>();
  const near = [-1, 0, 1];
  return spans.filter(({ text, left, top, size }) => {
    const key = (x: number, y: number) =>
      `${Math.round((left / size) * 6) + x} ${Math.round((top / size) * 6) + y} ${text}`;
    if (near.some((x) => near.some((y) => seen.has(key(x, y))))) return false;
    return seen.add(key(0, 0));
  });
}

/** Of spans on one line, from the left. */
export function textOfLine(line: Span[]): string {
  return runsOf(
    line,
    (last, next) => !next.isTurned && Math.abs(next.left - last.right) < next.size / 10,
  )
    .map((word) => word.map(({ text }) => text).join(''))
    .join(' ');
}

export const textOf = (spans: Span[]) => linesOf(spans).map(textOfLine).join(' ');

/** Cuts a line at its wide gaps. */
export const phrasesOf = (line: Span[], gap = 1) =>
  runsOf(line, (last, next) => next.left - last.right < gap * next.size);
