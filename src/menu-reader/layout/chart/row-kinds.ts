import type { Box } from '../../formats/pages.ts';
import { most } from '../../most.ts';
import { isInCapitals, looksLikeHeading } from '../headings.ts';
import { around, commonest, down, heightOf, widthOf } from './boxes.ts';
import type { PrintedRow } from './cells.ts';
import { statusMeant } from './key.ts';
import type { NameLine } from './name-blocks.ts';
import type { PrintedTable } from './printed-table.ts';
import { rulesAcross } from './ruling.ts';
import { BLANK, isSign } from './signs.ts';
import { allergensIn, textOf } from './wording.ts';

/** A drawing of more strokes is a logo. */
const MAX_STROKES = 12;

/** As BBQ, IPA and PB&J are. */
const INITIALS = /^(?:.{1,3}|[^AEIOUY]+)$/;

export const typeOf = ({ spans: [{ font, size }] }: NameLine) =>
  `${font} ${font && Math.round(size)}`;

/** A footer's words or a logo may lie under the columns too. */
export function hasMarks({ cells }: PrintedRow): boolean {
  return [...cells].some(([{ from, to, heading }, { spans, drawn, shade }]) => {
    const text = textOf(spans);
    if (!text) return shade !== undefined || (drawn.length > 0 && drawn.length < MAX_STROKES);
    if (spans.some((span) => isSign(span.text)) || BLANK.test(text)) return true;
    const fits = widthOf(around(spans)) < 1.2 * (to - from);
    if (allergensIn(heading).length === 0)
      return fits && (/^\P{L}*\d/u.test(text) || allergensIn(text).length > 0);
    return (
      fits &&
      (allergensIn(text).length > 0 ||
        statusMeant(text) !== undefined ||
        /^\p{L}.{0,5}$/u.test(text))
    );
  });
}

/** A row with no marks is a dish, unless it is set differently from the rows that have some. */
export function sectionTest(
  { sheet, row, lanes, rows }: PrintedTable,
  dishes: PrintedRow[],
  areMarked: boolean,
) {
  const firstLines = dishes.map(({ name }) => name.lines[0]);
  const types = new Set(areMarked ? firstLines.map(typeOf) : [commonest(firstLines.map(typeOf))]);
  const inCapitals = most(firstLines, ({ text }) => isInCapitals(text));
  const isFilledIn =
    areMarked && !row.isWorded && dishes.every(({ cells }) => cells.size > 0.8 * lanes.length);
  const rulesThrough = (box: Box) =>
    rulesAcross(sheet.drawings, { top: down(box), bottom: down(box) }, row.pitch).filter(
      (x) => x > row.left && x < row.right,
    ).length;
  // Striped rows have edges that plain ones lack.
  const usualRules = Math.min(...firstLines.slice(0, 4).map(rulesThrough));
  const furthest = firstLines.reduce((right, { left }) => Math.max(right, left), -Infinity);

  const isSetApart = (line: NameLine) =>
    !types.has(typeOf(line)) ||
    line.left > furthest + 3 * heightOf(line) ||
    line.right > row.left + row.pitch ||
    rulesThrough(line) < usualRules / 2;
  // Where sections have a type of their own, capitals in the dishes' type are only a brand's.
  const end = firstLines.at(-1)?.top ?? 0;
  const hasSectionType = rows.some(
    ({ name }) => name.top < end && !types.has(typeOf(name.lines[0])),
  );

  return ({ name }: PrintedRow) => {
    const [line] = name.lines;
    return (
      (isFilledIn && dishes.length > 2) ||
      isSetApart(line) ||
      looksLikeHeading(line.text, inCapitals || hasSectionType || INITIALS.test(line.text))
    );
  };
}
