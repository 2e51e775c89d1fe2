// The marks that stand by themselves in columns, beside a page's names.
import type { Drawing } from '../../formats/drawing.ts';
import type { Span } from '../../formats/pages.ts';
import { around, down, heightOf, linesOf, outside, stacksOf } from './boxes.ts';
import { formOf } from './cells.ts';
import { BINARY, CROSS, DOT, isTick, isWords, NO, TICK, YES } from './signs.ts';
import { phrasesOf } from './wording.ts';

export type Tick = Span | Drawing;

const MAX_PHRASES = 4;
const MIN_PICTURES = 4;

/** A letter may be a diet's mark, or part of a heading that is spelled downwards. */
const isPlainTick = (text: string) =>
  [TICK, CROSS, DOT, YES, NO].some((sign) => sign.test(text)) ||
  (isTick(text) && !/\p{L}/u.test(text));

/** A bullet or an icon has words right beside it. With `takesLetters`, any letter, 0 or 1 after a name is a tick. */
export function loneTicks(line: Tick[], takesLetters: boolean): Tick[] {
  const words = line.filter((one): one is Span => 'text' in one && isWords(one.text));
  const phrases = phrasesOf(words).map(around);
  if (phrases.length > MAX_PHRASES) return [];
  const hasFigures = line.some(
    (one) => 'text' in one && /^\d/.test(one.text) && !BINARY.test(one.text),
  );
  const isMark = (text: string) =>
    takesLetters && phrases.length > 0
      ? isTick(text) || (!hasFigures && BINARY.test(text))
      : isPlainTick(text);
  return line.filter(
    (one) =>
      one.left > (phrases[0]?.right ?? -Infinity) &&
      (!('text' in one) || isMark(one.text)) &&
      phrases.every(
        (phrase) => Math.max(phrase.left - one.right, one.left - phrase.right) > heightOf(phrase),
      ),
  );
}

const kindOf = (tick: Tick) => ('text' in tick ? 'text' : formOf(tick));

/** Headings that are pictures come first, fill their row and are unlike every tick. */
export function picturesHeading([first = [], ...rest]: Tick[][]): Tick[] {
  const kinds = new Set(rest.flat().map(kindOf));
  const isFullest = rest.every(({ length }) => length < first.length);
  const areUnlike = first.every((one) => !('text' in one) && !kinds.has(kindOf(one)));
  return first.length >= MIN_PICTURES && isFullest && areUnlike ? first : [];
}

/** A column may have just one tick. It is level with the rest or like them, which a logo is not. */
export function columnsOf(ticks: Tick[], slack: number): { all: Tick[][]; repeated: Tick[][] } {
  const stacks = stacksOf(ticks, slack);
  const repeated = new Set(stacks.filter((stack) => linesOf(stack).length > 1));
  const sure = [...repeated].flat();
  const { top, bottom } = around(sure);
  const kinds = new Set([...sure.map(kindOf), 'text']);
  const belongs = (tick: Tick) =>
    sure.length === 0 || kinds.has(kindOf(tick)) || outside(down(tick), top, bottom) === 0;
  return {
    all: stacks.filter((stack) => repeated.has(stack) || stack.every(belongs)),
    repeated: [...repeated],
  };
}
