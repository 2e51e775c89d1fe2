// "May contain" or "Free from" may stand over several columns, and changes what their ticks say.
import { exactly, fold } from '../../../domain/menu/fold.ts';
import type { Span } from '../../formats/pages.ts';
import { across, countBefore, down, eitherSide, outside, widthOf } from './boxes.ts';
import { marksAmong } from './drawn-marks.ts';
import type { HeadingRow } from './heading-rows.ts';
import { middleOf, type Lane } from './lanes.ts';
import { rulesAcross } from './ruling.ts';
import type { Sheet } from './sheet.ts';
import { isSign } from './signs.ts';
import { allergensIn } from './wording.ts';

const CONTAINS = exactly('contains?|contiene|contient|allergens|suitable for');
const OTHERWISE = exactly(
  'may contain(?: traces(?: of)?)?|traces(?: of)?|trazas|puede contener|peut contenir|free (?:from|of)|does not contain|(?:made )?without',
);

export interface Group {
  span: Span;
  from: number;
  to: number;
  isRuled: boolean;
}

/** From the left. The same words beside a mark are the chart's key. */
export function groupsOver({ spans, drawings }: Sheet, row: HeadingRow): Group[] {
  const near = spans.filter(
    (span) => down(span) > row.top - 4 * span.size && down(span) < row.bottom,
  );
  const titles = near.filter(
    ({ text, isTurned }) =>
      !isTurned && [CONTAINS, OTHERWISE].some((words) => words.test(fold(text))),
  );
  if (titles.length === 0) return [];
  const marks = [...near.filter(({ text }) => isSign(text)), ...marksAmong(drawings, row.pitch)];
  return titles
    .filter((span) => outside(across(span), row.left, row.right) === 0)
    .filter(
      (span) =>
        !marks.some(
          (mark) =>
            outside(down(mark), span.top, span.bottom) === 0 &&
            outside(across(mark), span.left, span.right) < 3 * span.size,
        ),
    )
    .flatMap((span): Group | [] => {
      const rules = rulesAcross(drawings, { top: down(span), bottom: down(span) }, row.pitch);
      const at = countBefore(rules, across(span), (x) => x);
      const [from = -Infinity, to = Infinity] = [rules[at - 1], rules[at]];
      const isRuled = Number.isFinite(to - from);
      const isWide = isRuled
        ? to - from > 1.5 * row.pitch
        : down(span) < row.top || widthOf(span) > 1.3 * row.pitch;
      return isWide ? { span, from, to, isRuled } : [];
    })
    .sort((a, b) => across(a.span) - across(b.span));
}

/** With no rules to show how far a group reaches, the ticks keep their worst meaning, and are in doubt. */
export const isVague = ({ span, isRuled }: Group) => !isRuled && OTHERWISE.test(fold(span.text));

export function underGroup(lane: Lane, groups: Group[]): Lane {
  const x = middleOf(lane);
  const group = eitherSide(groups, x, ({ span }) => across(span)).find(
    ({ from, to, isRuled }) => isRuled && outside(x, from, to) === 0,
  );
  const title = group?.span.text ?? '';
  const applies = OTHERWISE.test(fold(title)) && allergensIn(lane.heading).length > 0;
  return applies ? { ...lane, heading: `${title} ${lane.heading}` } : lane;
}
