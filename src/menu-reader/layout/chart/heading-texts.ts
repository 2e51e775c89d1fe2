import type { Box, Span } from '../../formats/pages.ts';
import { most } from '../../most.ts';
import {
  across,
  around,
  countBefore,
  heightOf,
  median,
  runsOf,
  stepsBetween,
  widthOf,
} from './boxes.ts';
import { apart } from './heading-rows.ts';
import { allergensIn, textOf } from './wording.ts';

/** Its box is over its column, so a slanted one's is only its foot. */
export interface Heading extends Box {
  text: string;
  spans: Span[];
}

const isSlanted = (span: Span) =>
  span.isTurned === true && Math.min(widthOf(span), heightOf(span)) > 1.5 * span.size;

/** Joins the pieces of each heading. `rules` are the upright ones that stand between columns. */
export function headingsOf(spans: Span[], pitch: number, rules: number[]): Heading[] {
  const order = new Map(spans.map((span, index) => [span, index]));
  const leans = leaningOf(spans.filter(isSlanted));
  const pieces = spans
    .flatMap((whole) => apart(whole).map((span) => ({ ...span, ...footOf(span, leans), whole })))
    .sort((a, b) => across(a) - across(b));
  const cellOf = (box: Box) => countBefore(rules, across(box), (x) => x);

  return runsOf(pieces, (last, next, run) => {
    const [sofar, both] = [around(run), around([...run, next])];
    const gap = next.left - sofar.right;
    if (across(next) < sofar.right || next.left < across(sofar)) return true;
    if (cellOf(last) !== cellOf(next) || gap > 0.7 * next.size) return false;
    const isRoomy = next.isTurned === true && pitch > 2.5 * next.size;
    if (
      isRoomy ||
      (!next.isTurned &&
        gap < 0.4 * next.size &&
        allergensIn(`${last.text} ${next.text}`).length === 0) ||
      (next.whole !== last.whole && gap < 0.1 * next.size && !next.isTurned)
    )
      return true;
    const [before = [], after = []] = [textOf(run), next.text].map(allergensIn);
    const isOther = before.length > 0 && after.some((allergen) => !before.includes(allergen));
    return !isOther && widthOf(both) < 1.05 * pitch;
  }).map((run) => {
    // Turned lines may follow one another to the left or to the right, but are written in order.
    const written = run.toSorted((a, b) => (order.get(a.whole) ?? 0) - (order.get(b.whole) ?? 0));
    const text = run[0].isTurned ? written.map((span) => span.text).join(' ') : textOf(run);
    return { ...around(run), text: mended(text), spans: run.map(({ whole }) => whole) };
  });
}

/** Feet are evenly spaced, while the other ends vary with the words. */
function leaningOf(slanted: Span[]): 'left' | 'right' {
  const unevenness = (side: 'left' | 'right') => {
    const steps = stepsBetween(slanted.map((span) => span[side]).sort((a, b) => a - b));
    const usual = median(steps);
    return steps.reduce((sum, step) => sum + Math.abs(step - usual), 0);
  };
  return unevenness('right') < unevenness('left') ? 'left' : 'right';
}

function footOf(span: Span, leans: 'left' | 'right'): Partial<Box> {
  if (!isSlanted(span)) return {};
  return leans === 'right' ? { right: span.left + span.size } : { left: span.right - span.size };
}

/** A narrow column breaks a word anywhere, or spells it downwards. */
function mended(text: string): string {
  const whole = text.replace(/-? /g, '');
  const isSpelled = most(text.split(' '), ({ length }) => length === 1);
  const isBroken =
    allergensIn(whole).length > 0 && !allergensIn(text).includes(allergensIn(whole)[0] ?? 'milk');
  return isSpelled || isBroken ? whole : text;
}
