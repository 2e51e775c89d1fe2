import type { Span } from '../../formats/pages.ts';
import { most } from '../../most.ts';

const MIN_LETTERS = 4;

const typeOf = ({ font, size }: Span) => `${font} ${size.toFixed(1)}`;

function looksSpaced({ text }: Span): boolean {
  const pieces = text.trim().split(' ');
  const singles = pieces.filter(({ length }) => length === 1).length;
  return pieces.length > 2 && singles >= pieces.length * 0.4 && text.length < pieces.length * 3.2;
}

/**
 * A PDF's text has a space wherever letters stand apart, as in `C OCK TA IL S`. It is told by a whole
 * type, since a run of marks such as `V G N` looks the same.
 */
export function withoutLetterSpacing(spans: Span[]): Span[] {
  const spaced = new Set(
    [...Map.groupBy(spans, typeOf)].flatMap(([type, all]) => {
      const long = all.filter(({ text }) => text.replaceAll(' ', '').length >= MIN_LETTERS);
      return most(long, looksSpaced) ? type : [];
    }),
  );
  return spans.map((span) => {
    const isSpaced =
      /^(?:\S ){5,}\S{1,2}$|^\p{Sc}? ?(?:\d ){1,3}\. \d(?: \d)?$/u.test(span.text) ||
      (spaced.has(typeOf(span)) && !/\S{5}/.test(span.text));
    return isSpaced ? { ...span, text: closedUp(span.text) } : span;
  });
}

const closedUp = (text: string) =>
  text.replaceAll(' ', '').replace(/(?<=\p{Ll})(?=\p{Lu})|(?=[&])|(?<=[&,])/gu, ' ');
