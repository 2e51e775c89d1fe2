import type { Box } from '../../formats/pages.ts';
import { across, around, countBefore, eitherSide, heightOf, outside, stacksOf } from './boxes.ts';
import type { Heading } from './heading-texts.ts';

/** A printed column. `left` and `right` are its heading's, and `from` and `to` its own. */
export interface Lane {
  heading: string;
  left: number;
  right: number;
  from: number;
  to: number;
  isRuled: boolean;
}

export const middleOf = ({ left, right }: Lane) => (left + right) / 2;

/** A lane reaches to the rules beside its heading, or else half way to the next heading. */
export function lanesUnder(headings: Heading[], rules: number[], pitch: number): Lane[] {
  return headings.map((heading, index) => {
    const [before, after] = [headings[index - 1], headings[index + 1]];
    const at = countBefore(rules, across(heading), (x) => x);
    const [ruleBefore = -Infinity, ruleAfter = Infinity] = [rules[at - 1], rules[at]];
    const [lowest, highest] = [
      before ? across(before) : heading.left - 2 * pitch,
      after ? across(after) : Infinity,
    ];
    const [hasFrom, hasTo] = [ruleBefore > lowest, ruleAfter < highest];
    const { text, left, right } = heading;
    const reach = 0.7 * pitch;
    const from = Math.max(
      ((before?.right ?? -Infinity) + left) / 2,
      Math.min(left, across(heading) - reach),
    );
    const to = Math.min(
      ((after?.left ?? Infinity) + right) / 2,
      Math.max(right, across(heading) + reach),
    );
    const isRuled = hasFrom && hasTo;
    return {
      heading: text,
      left,
      right,
      from: isRuled ? ruleBefore : from,
      to: isRuled ? ruleAfter : to,
      isRuled,
    };
  });
}

/** With no rules, a column of words starts under its heading and runs on to the next. */
export function lanesOfWords(headings: Heading[], rules: number[]): Lane[] {
  return lanesUnder(headings, rules, Infinity).map((lane, index) => {
    const slack = heightOf(headings[index] ?? around([])) / 2;
    const next = headings[index + 1]?.left ?? Infinity;
    return lane.isRuled ? lane : { ...lane, from: lane.left - slack, to: next - slack };
  });
}

export function laneAt(lanes: Lane[], x: number): Lane | undefined {
  return eitherSide(lanes, x, middleOf).find(({ from, to }) => outside(x, from, to) === 0);
}

export function nearestLane(lanes: Lane[], x: number): Lane | undefined {
  const distance = ({ from, to }: Lane) => outside(x, from, to);
  return eitherSide(lanes, x, middleOf).sort((a, b) => distance(a) - distance(b))[0];
}

/** Ticks under no words have a picture for their heading. */
export function withUnheaded(lanes: Lane[], ticks: Box[], pitch: number): Lane[] {
  const strays = ticks.filter((tick) => !laneAt(lanes, across(tick)));
  const unheaded = stacksOf(strays, pitch / 2).map((stack): Lane => {
    const { left, right } = around(stack);
    return { heading: '', left, right, from: left, to: right, isRuled: false };
  });
  return [...lanes, ...unheaded].sort((a, b) => middleOf(a) - middleOf(b));
}

/** Whether a tick could as well be in the next lane. */
export function isBetweenLanes(lanes: Lane[], tick: Box): boolean {
  const x = across(tick);
  const lane = laneAt(lanes, x);
  if (!lane) return true;
  if (lane.isRuled) return Math.min(x - lane.from, lane.to - x) < (tick.right - tick.left) / 4;
  const [near = 0, far = Infinity] = eitherSide(lanes, x, middleOf)
    .map(({ left, right }) => outside(x, left, right))
    .sort((a, b) => a - b);
  return near > far / 2;
}
