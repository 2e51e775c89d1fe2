// Tells a table's dishes from its sections, and both from whatever is printed under it.
import { exactly, fold } from '../../../domain/menu/fold.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { most } from '../../most.ts';
import { indexOfField } from '../column.ts';
import { guessColumns } from '../columns.ts';
import { isInCapitals, looksLikeHeading } from '../headings.ts';
import { around, commonest, down, heightOf, median, stepsBetween } from './boxes.ts';
import type { Cell } from './cells.ts';
import type { Lane } from './lanes.ts';
import type { NameLine } from './name-blocks.ts';
import type { PrintedRow, PrintedTable } from './printed-table.ts';
import { rulesAcross } from './ruling.ts';
import { isWords } from './signs.ts';
import { ABOUT_ALLERGENS, textOf, wordCount } from './wording.ts';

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
const NO_TITLE = exactly('(?:page|pagina|seite) \\d.*|menu|designation|libelle');

const typeOf = ({ spans: [{ font, size }] }: NameLine) => `${font} ${font && Math.round(size)}`;
const isMarked = ({ cells }: PrintedRow) =>
  [...cells.values()].some(({ spans, drawn, shade }) => spans.length + drawn.length > 0 || shade);

export function sectionTitled(spans: Span[]): Entry | undefined {
  const name = textOf(spans);
  const isTitle =
    isWords(name) &&
    wordCount(name) <= MAX_TITLE_WORDS &&
    !ABOUT_ALLERGENS.test(name) &&
    !NO_TITLE.test(fold(name)) &&
    indexOfField(guessColumns([name], []), 'name') < 0;
  const entry = { isSection: true, name, description: '', isUnsure: false, spans, box: around(spans) };
  return isTitle ? { ...entry, cells: new Map() } : undefined;
}

export function entriesOf(table: PrintedTable): Entry[] {
  const rows = table.rows.filter(({ name }) => name.lines.some(({ text }) => /[\p{L}\p{N}]/u.test(text)));
  const marked = rows.filter(isMarked);
  const dishes = marked.length > 0 ? marked : rows;
  const isSection = sectionTest(table, dishes, marked.length > 0);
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
    const spans = name.lines.flatMap((line) => line.spans);
    const entry = !isMarked(row) && isSection(row) ? sectionTitled(spans) : dishOf(row);
    if (entry) entries.push(entry);
  }
  const title = sectionTitled(table.corner);
  const listed = entries.slice(0, entries.findLastIndex((entry) => !entry.isSection) + 1);
  return title && listed.length > 0 ? [title, ...listed] : listed;
}

/** A row with no marks is a dish, unless it is set differently from the rows that have some. */
function sectionTest({ sheet, row, lanes }: PrintedTable, dishes: PrintedRow[], hasMarks: boolean) {
  const firstLines = dishes.map(({ name }) => name.lines[0]);
  const types = new Set(hasMarks ? firstLines.map(typeOf) : [commonest(firstLines.map(typeOf))]);
  const inCapitals = most(firstLines, ({ text }) => isInCapitals(text));
  const isFilledIn = hasMarks && dishes.every(({ cells }) => cells.size > 0.8 * lanes.length);
  const rulesThrough = (box: Box) =>
    rulesAcross(sheet.drawings, { top: down(box), bottom: down(box) }, row.pitch).filter(
      (x) => x > row.left && x < row.right,
    ).length;
  const usualRules = firstLines[0] ? rulesThrough(firstLines[0]) : 0;
  const furthest = firstLines.reduce((right, { left }) => Math.max(right, left), -Infinity);

  return ({ name }: PrintedRow) => {
    const [line] = name.lines;
    return (
      (isFilledIn && dishes.length > 2) ||
      !types.has(typeOf(line)) ||
      looksLikeHeading(line.text, inCapitals) ||
      line.left > furthest + 3 * heightOf(line) ||
      rulesThrough(line) < usualRules / 2
    );
  };
}

/** Lines in another type than the first describe the dish. */
function dishOf({ name: block, cells, isUnsure }: PrintedRow): Entry {
  const { lines, mayBeWrapped } = block;
  const count = lines.findIndex((line) => typeOf(line) !== typeOf(lines[0]));
  const texts = lines.map(({ text }) => text);
  const inCells = [...cells.values()];
  const spans = [...lines, ...inCells].flatMap((one) => one.spans);
  return {
    isSection: false,
    name: texts.slice(0, count < 0 ? undefined : count).join(' '),
    description: count < 0 ? '' : texts.slice(count).join(' '),
    cells,
    isUnsure: isUnsure || mayBeWrapped,
    spans,
    box: around([...spans, ...inCells.flatMap(({ drawn }) => drawn)]),
  };
}
