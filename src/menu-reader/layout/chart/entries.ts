// Tells a table's dishes from its sections, and both from whatever is printed under it.
import { exactly, fold } from '../../../domain/menu/fold.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { ABOUT_ALLERGENS } from '../../formats/pdf/pdf-drawings.ts';
import { most } from '../../most.ts';
import { headingText } from '../headings.ts';
import { around, down, heightOf, median, stepsBetween } from './boxes.ts';
import type { Cell, PrintedRow } from './cells.ts';
import { isNameHeading } from './frames.ts';
import type { Lane } from './lanes.ts';
import { isAllergenWarning, isOfAll } from './notes.ts';
import type { PrintedTable } from './printed-table.ts';
import { hasMarks, sectionTest, typeOf } from './row-kinds.ts';
import { isSign, isWords } from './signs.ts';
import { textOf, wordCount } from './wording.ts';

export interface Entry {
  isSection: boolean;
  name: string;
  description: string;
  cells: Map<Lane, Cell>;
  isUnsure: boolean;
  spans: Span[];
  box: Box;
}

export interface ChartTable extends PrintedTable {
  entries: Entry[];
}

const MAX_TITLE_WORDS = 8;

const NO_TITLE = exactly('(?:page|pagina|seite) \\d.*|menu|designation|libelle');

export function sectionTitled(spans: Span[]): Entry | undefined {
  const name = headingText(textOf(spans));
  const isTitle =
    isWords(name) &&
    !/\p{Ll}\.$/u.test(name) &&
    wordCount(name) <= MAX_TITLE_WORDS &&
    !ABOUT_ALLERGENS.test(name) &&
    !isAllergenWarning(name) &&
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
    const text = name.lines.map((line) => line.text).join(' ');
    if (!isMarked(row) && isOfAll(name.lines[0].text) && isAllergenWarning(text)) continue;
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
