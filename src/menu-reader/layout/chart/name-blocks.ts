// Tells the lines of one name that wraps from the names of several dishes.
import type { Box, Span } from '../../formats/pages.ts';
import {
  around,
  countBefore,
  down,
  eitherSide,
  heightOf,
  linesOf,
  runsOf,
  stepsBetween,
  type Some,
} from './boxes.ts';
import { textOfLine } from './wording.ts';

export interface NameLine extends Box {
  spans: Some<Span>;
  text: string;
  isTicked: boolean;
}

export interface NameBlock extends Box {
  lines: Some<NameLine>;
  /** Its row, where rules mark the rows off. */
  strip?: Pick<Box, 'top' | 'bottom'>;
  /** Nothing shows whether it is a dish with no ticks or the rest of its neighbour's name. */
  mayBeWrapped: boolean;
}

const OPEN_END = /(?:[,&(/+–-]|\b(?:with|and|in|of|on|de|con|y|et|au|aux|mit|und))$/i;
const CARRIES_ON = /^[\p{Ll}(&]/u;
/** The most that a wrapped line lies below the last, in heights of type. */
const LEADING = { free: 1.5, betweenRules: 2.4 };

const itself = (value: number) => value;

export function nameBlocks(names: Span[], ticks: Box[], rules: number[]): NameBlock[] {
  const levels = linesOf(ticks).map((line) => down(around(line)));
  const stripAt = (y: number) => countBefore(rules, y, itself);
  const isRuled =
    rules.length > 1 &&
    (levels.length > 0 || rules.length > linesOf(names).length / 4) &&
    new Set(levels.map(stripAt)).size >= 0.7 * levels.length;
  const stripOf = (box: Box) => {
    const [top, bottom] = [-1, 0].map((side) => rules[stripAt(down(box)) + side]);
    return isRuled && top !== undefined && bottom !== undefined ? { top, bottom } : undefined;
  };
  const rowStep = stepsBetween(levels).reduce((least, step) => Math.min(least, step), Infinity);

  const lines = linesOf(names).map((spans): NameLine => {
    const box = around(spans);
    const isTicked = eitherSide(levels, down(box), itself).some(
      (level) => Math.abs(level - down(box)) < 0.35 * heightOf(box),
    );
    return { ...box, spans, text: textOfLine(spans), isTicked };
  });
  const startsSmall = lines.filter(({ text }) => CARRIES_ON.test(text)).length > 0.7 * lines.length;
  const usualStep = stepsBetween(lines.map(down)).reduce(
    (widest, step) => Math.max(widest, step),
    0,
  );

  function wraps(last: NameLine, next: NameLine, run: NameLine[]): boolean {
    const step = down(next) - down(last);
    const leading = step / Math.max(heightOf(last), heightOf(next));
    if (stripAt(down(last)) !== stripAt(down(next))) return false;
    if (next.isTicked && run.some(({ isTicked }) => isTicked)) return false;
    if (stripOf(next)) return leading < LEADING.betweenRules;
    if (leading > LEADING.free) return false;
    const isTickBetween =
      !last.isTicked &&
      !next.isTicked &&
      countBefore(levels, down(last), itself) < countBefore(levels, down(next), itself);
    const readsOn = OPEN_END.test(last.text) || (!startsSmall && CARRIES_ON.test(next.text));
    return isTickBetween || readsOn || step < 0.88 * Math.min(rowStep, usualStep);
  }

  const blocks = runsOf(lines, wraps);
  const hasWraps = blocks.some(({ length }) => length > 1);
  return blocks.map((run, index) => {
    const [first] = run;
    const neighbours = [blocks[index - 1]?.at(-1), blocks[index + 1]?.[0]];
    const isClose = neighbours.some(
      (line) => line && Math.abs(down(line) - down(first)) < LEADING.free * heightOf(first),
    );
    const strip = stripOf(first);
    const mayBeWrapped = hasWraps && !strip && isClose && run.length === 1 && !first.isTicked;
    return { ...around(run), lines: run, strip, mayBeWrapped };
  });
}

/** The block whose row something is in, and the nearest ones in case it is in none. */
export function blockBeside(blocks: NameBlock[], box: Box): { own?: NameBlock; near: NameBlock[] } {
  const y = down(box);
  const distance = ({ top, bottom }: Pick<Box, 'top' | 'bottom'>) =>
    Math.max(top - y, y - bottom, 0);
  const near = eitherSide(blocks, y, down).sort((a, b) => distance(a) - distance(b));
  const own = near.find((block) =>
    block.strip ? distance(block.strip) === 0 : distance(block) < 0.4 * heightOf(block.lines[0]),
  );
  return { own, near };
}
