// Tells a table's dishes from its sections, and both from whatever is printed under it.
import { exactly, fold } from '../../../domain/menu/fold.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { ABOUT_ALLERGENS } from '../../formats/pdf-drawings.ts';
import { most } from '../../most.ts';

import { isInCapitals, looksLikeHeading } from '../headings.ts';
import { around, commonest, down, heightOf, median, stepsBetween, widthOf } from './boxes.ts';
import type { Cell, PrintedRow } from './cells.ts';
import { isNameHeading } from './frames.ts';
import { statusMeant } from './key.ts';
import type { Lane } from './lanes.ts';
import type { NameLine } from './name-blocks.ts';
import type { PrintedTable } from './printed-table.ts';
import { rulesAcross } from './ruling.ts';
import { BLANK, isSign, isWords } from './signs.ts';
import { allergensIn, textOf, wordCount } from './wording.ts';

export interface Entry {
  isSection: boolean;
  name: string;
  description: string;
  cells: Map<Lane, Cell>;
  isUnsure: boolean;
  spans: Span[];
  box: Box;
}

const MAX_TITLE_WORDS = 8;
const MAX_STROKES = 12;
const NO_TITLE = exactly('(?:page|pagina|seite) \\d.*|menu|designation|libelle');

const typeOf = ({ spans: [{ font, size }] }: NameLine) => `${font} ${font && Math.round(size)}`;

/** A footer's words or a logo may lie under the columns too. */
function hasMarks({ cells }: PrintedRow): boolean {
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

export function sectionTitled(spans: Span[]): Entry | undefined {
  const name = textOf(spans);
  const isTitle =
    isWords(name) &&
    !/\p{Ll}\.$/u.test(name) &&
    wordCount(name) <= MAX_TITLE_WORDS &&
    !ABOUT_ALLERGENS.test(name) &&
    !NO_TITLE.test(fold(name)) &&
    !isNameHeading(name);
  const entry = {
    isSection: true,
    name,
    description: '',
    isUnsure: false,
    spans,
    box: around(spans),
  };
  return isTitle ? { ...entry, cells: new Map() } : undefined;
}

export function entriesOf(table: PrintedTable): Entry[] {
  const rows = table.rows.filter(({ name }) =>
    name.lines.some(({ text }) => /[\p{L}\p{N}]/u.test(text)),
  );
  const isRuled = most(rows.filter(hasMarks), ({ name }) => name.strip !== undefined);
  const isMarked = (row: PrintedRow) =>
    hasMarks(row) &&
    row.name.left < table.row.left &&
    (!isRuled ||
      row.name.strip !== undefined ||
      [...row.cells.values()].some(({ spans }) => spans.some(({ text }) => isSign(text))));
  const marked = rows.filter(isMarked);
  const dishes = marked.length > 0 ? marked : rows;
  const isSection = sectionTest(table, dishes, marked.length > 0);
  const nameTypes = new Set(dishes.map(({ name }) => typeOf(name.lines[0])));
  const step = median(stepsBetween(rows.map(({ name }) => down(name))));
  const last = marked.at(-1)?.name.bottom ?? table.body.top;

  const entries: Entry[] = [];
  let reached = last;
  for (const row of rows) {
    const { name } = row;
    if (name.top > last) {
      // Dishes with no ticks may end a table, but they follow at its own pace.
      const isFirst = entries.length === 0;
      if (!isFirst && name.top - reached > Math.max(1.5 * step, 2 * heightOf(name.lines[0]))) break;
      if (!name.strip && marked.at(-1)?.name.strip && marked.length > 1) break;
      reached = name.bottom;
    }
    const title = name.lines.filter((line) => typeOf(line) === typeOf(name.lines[0]));
    const entry =
      !isMarked(row) && isSection(row)
        ? sectionTitled(title.flatMap(({ spans }) => spans))
        : dishOf(row, nameTypes);
    if (entry) entries.push(entry);
  }
  // The page's own title may reach down beside tall headings.
  const lowest = table.corner.toSorted((a, b) => b.bottom - a.bottom)[0];
  const title = sectionTitled(table.corner.filter(({ size }) => size === lowest?.size));
  const listed = entries.slice(0, entries.findLastIndex((entry) => !entry.isSection) + 1);
  return title && listed.length > 0 ? [title, ...listed] : listed;
}

/** A row with no marks is a dish, unless it is set differently from the rows that have some. */
function sectionTest(
  { sheet, row, lanes }: PrintedTable,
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

  return ({ name }: PrintedRow) => {
    const [line] = name.lines;
    return (
      (isFilledIn && dishes.length > 2) ||
      !types.has(typeOf(line)) ||
      looksLikeHeading(line.text, inCapitals) ||
      line.left > furthest + 3 * heightOf(line) ||
      line.right > row.left + row.pitch ||
      rulesThrough(line) < usualRules / 2
    );
  };
}

const unwrapped = (lines: string[]) =>
  lines
    .map((line) => (/\p{L}-$/u.test(line) ? line : `${line} `))
    .join('')
    .trim();

/** Lines in a type that no name starts in describe the dish. */
function dishOf({ name: block, cells, isUnsure }: PrintedRow, nameTypes: Set<string>): Entry {
  const { lines, mayBeWrapped } = block;
  const { top, bottom } = block.strip ?? block;
  const count = lines.findIndex(
    (line) => typeOf(line) !== typeOf(lines[0]) && !nameTypes.has(typeOf(line)),
  );
  const texts = lines.map(({ text }) => text);
  const inCells = [...cells.values()];
  const spans = [...lines, ...inCells].flatMap((one) => one.spans);
  return {
    isSection: false,
    name: unwrapped(texts.slice(0, count < 0 ? undefined : count)),
    description: count < 0 ? '' : unwrapped(texts.slice(count)),
    cells,
    isUnsure: isUnsure || mayBeWrapped,
    spans,
    box: { ...around([...spans, ...inCells.flatMap(({ drawn }) => drawn)]), top, bottom },
  };
}
