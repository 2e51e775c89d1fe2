// A table holds data, with a row for each dish, or it only lays the page out.
import type { FlowLine } from '../flow.ts';
import { dataTables } from './data-tables.ts';
import { isLine, textOf, type Block } from './flow-writer.ts';
import { hasPrice, hasWords, isBarePrice } from './price-shapes.ts';
import { filledCells, gridOf, type Cell, type PlacedCell } from './table-grid.ts';

/** No dish's own cell has so many lines. */
const MANY_LINES = 6;

const linesOf = ({ blocks }: Cell) => blocks.filter(isLine);
const textsOf = (cell: Cell) => linesOf(cell).map(({ runs }) => textOf(runs));
const typeOf = (line?: FlowLine) => `${line?.runs[0]?.font} ${line?.runs[0]?.size}`;

export function blocksOfTable(rows: Cell[][]): Block[] {
  const grid = gridOf(rows);
  const filled = filledCells(grid).filter(({ length }) => length > 0);
  if (filled.some((cells) => pricedLines(cells)))
    return filled.flatMap((cells) => apart(pricedLines(cells) ?? sideBySide(cells)));
  if (laysOutPage(filled)) return columnByColumn(filled);
  return filled.length > 1 ? dataTables(grid) : apart(filled.flatMap(sideBySide));
}

function laysOutPage(rows: PlacedCell[][]): boolean {
  const blocks = rows.flat().flatMap((cell) => cell.blocks);
  if (!blocks.every(isLine) || blocks.every((line) => line.isFurniture)) return true;
  const wide = rows.filter(({ length }) => length > 1);
  const ofDishes = wide.filter(holdsDishes);
  // A row of headings may stand above each row of dishes.
  return ofDishes.length * 2 >= wide.length;
}

/** In a table of data, a row starts with one name, whatever its other cells hold. */
function holdsDishes(cells: PlacedCell[]): boolean {
  const [first = [], ...others] = cells.map(textsOf);
  const isDish = (texts: string[]) => texts.some(hasWords) && texts.some(hasPrice);
  if (others.every((texts) => texts.every(isBarePrice))) return false;
  return (
    first.length >= MANY_LINES ||
    areCards(cells) ||
    (isDish(first) && others.every(isDish)) ||
    [first, ...others].some((texts) => texts.length >= MANY_LINES && hasManyPrices(texts))
  );
}

/** Each has a name in one type over a description in another. */
function areCards(cells: PlacedCell[]): boolean {
  const types = cells.map((cell) => linesOf(cell).slice(0, 2).map(typeOf));
  const [name, description] = types[0] ?? [];
  if (!description || name === description) return false;
  return types.every(([first, second]) => first === name && second === description);
}

const hasManyPrices = (texts: string[]) =>
  texts.some(hasWords) && texts.filter(hasPrice).length >= 3;

/** A title across the columns ends those above it. */
function columnByColumn(rows: PlacedCell[][]): Block[] {
  const bands: PlacedCell[][] = [[]];
  for (const cells of rows) {
    const [first] = cells;
    const isTitle = cells.length === 1 && first && (first.colSpan > 1 || isHeading(first));
    if (isTitle) bands.push(cells, []);
    else bands.at(-1)?.push(...cells);
  }
  return bands
    .flatMap((cells) => cells.sort((a, b) => a.column - b.column))
    .flatMap(({ blocks }) => apart(blocks));
}

const isHeading = (cell: PlacedCell) =>
  cell.column === 0 && linesOf(cell).every(({ heading }) => heading);

/** Dishes down one cell and their prices down the next, where the two can be paired for certain. */
function pricedLines([names, prices, ...others]: PlacedCell[]): FlowLine[] | undefined {
  if (!names || !prices || others.length > 0 || !names.blocks.every(isLine)) return undefined;
  const lines = linesOf(names);
  const amounts = linesOf(prices);
  // Two prices beside a name and its description are two sizes.
  if (amounts.length < 3 || !textsOf(prices).every(isBarePrice)) return undefined;
  const named = [
    lines.filter((line) => typeOf(line) === typeOf(lines[0])),
    lines.filter((line, index) => index === 0 || line.isApart),
  ].find(({ length }) => length === amounts.length);
  if (!named) return undefined;
  const priceOf = new Map(named.map((line, index) => [line, amounts[index]]));
  return lines.map((line) => tabbed(line, priceOf.get(line)));
}

/** One row as lines: its first lines as one, then the rest of each cell. */
function sideBySide(cells: PlacedCell[]): Block[] {
  if (holdsDishes(cells) || !cells.every(({ blocks }) => blocks.every(isLine)))
    return columnByColumn([cells]);
  const firsts = cells.flatMap((cell) => linesOf(cell).slice(0, 1));
  return [firsts.reduce(tabbed), ...cells.flatMap(({ blocks }) => blocks.slice(1))];
}

function tabbed(line: FlowLine, next?: FlowLine): FlowLine {
  const last = line.runs.at(-1);
  if (!next || !last) return line;
  const runs = [...line.runs.slice(0, -1), { ...last, text: `${last.text}\t` }, ...next.runs];
  return { ...line, runs };
}

const apart = (blocks: Block[]): Block[] =>
  blocks.map((block, index) =>
    index === 0 && isLine(block) ? { ...block, isApart: true } : block,
  );
