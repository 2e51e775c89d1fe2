// Puts each word and tick of one table in its row and its column.
import type { Drawing } from '../../formats/drawing.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { across, around, down, heightOf, holds, linesOf, outside, widthOf } from './boxes.ts';
import { formOf, type Cell } from './cells.ts';
import { marksAmong } from './drawn-marks.ts';
import type { Frame } from './frames.ts';
import { startsAsKey } from './key.ts';
import { isBetweenLanes, laneAt, middleOf, nearestLane, withUnheaded, type Lane } from './lanes.ts';
import { blockBeside, nameBlocks, type NameBlock } from './name-blocks.ts';
import { rulesDown } from './ruling.ts';
import { shadesAt } from './shades.ts';
import type { Sheet } from './sheet.ts';
import { isSign, isTick, isWords } from './signs.ts';
import { phrasesOf, textOfLine, wordCount } from './wording.ts';

export interface PrintedRow {
  name: NameBlock;
  cells: Map<Lane, Cell>;
  /** One of its ticks may have been missed, or may be another row's or column's. */
  isUnsure: boolean;
}

export interface PrintedTable extends Frame {
  sheet: Sheet;
  rows: PrintedRow[];
}

const MAX_CELL_WORDS = 8;

export function printedTable(sheet: Sheet, frame: Frame): PrintedTable {
  const { pitch } = frame.row;
  const { names, others, notes } = sortOut(sheet, frame);
  const end = Math.max(frame.lanes.at(-1)?.to ?? 0, frame.row.right) + 1.5 * pitch;
  const start = Math.min(frame.lanes.find(({ left }) => left > frame.names.right)?.from ?? Infinity, frame.row.left - 1.5 * pitch);
  const grid = { ...frame.body, left: Math.max(start, frame.names.right), right: Math.min(end, frame.body.right) };
  const drawn = marksAmong(sheet.drawings, pitch).filter(
    (mark) => holds(grid, mark) && !notes.some(({ top, bottom }) => outside(down(mark), top, bottom) === 0),
  );
  const ticks = [...others.filter((span) => isSign(span.text) && holds(grid, span)), ...drawn];
  const rules = rulesDown(sheet.drawings, frame.row.left + pitch / 4, pitch);
  const blocks = nameBlocks(names, ticks, rules);
  const inRows = ticks.filter((tick) => blockBeside(blocks, tick).own && (!('text' in tick) || isTick(tick.text)));
  const lanes = withUnheaded(frame.lanes, inRows, pitch);
  const rows = new Map(blocks.map((name): [NameBlock, PrintedRow] => [name, { name, cells: new Map(), isUnsure: false }]));

  const tickSet = new Set<Box>(ticks);
  for (const one of [...others, ...drawn]) {
    const isText = 'text' in one && !tickSet.has(one);
    const lane = laneAt(lanes, across(one)) ?? (isText ? laneAt(lanes, one.left) ?? nearestLane(lanes, across(one)) : undefined);
    const { own, near } = blockBeside(blocks, one);
    const reach = near.filter((block) => outside(down(one), block.top, block.bottom) < 2.5 * heightOf(block.lines[0]));
    const isHeadingsIcon = !own && down(one) < (blocks[0]?.top ?? 0) && !('text' in one);
    const row = rows.get(own ?? (reach[0] as NameBlock));
    if (!lane || !row || isHeadingsIcon || (isText && !own && row.name.strip)) continue;
    if (isText && outside(across(one), lane.from, lane.to) > 0 && outside(one.left, lane.from, lane.to) > pitch) continue;
    if (!own && !isText) for (const block of reach) Object.assign(rows.get(block) ?? {}, { isUnsure: true });
    if (!isText && isBetweenLanes(lanes, one)) row.isUnsure = true;
    const cell = cellAt(row, lane);
    if ('text' in one) cell.spans.push(one);
    else cell.drawn.push(one);
  }
  const table = { ...frame, sheet, lanes, rows: [...rows.values()] };
  addShades(table, grid, new Set(drawn));
  dropEmptyBoxes(table);
  return table;
}

function cellAt({ cells }: PrintedRow, lane: Lane): Cell {
  const cell = cells.get(lane) ?? { spans: [], drawn: [] };
  cells.set(lane, cell);
  return cell;
}

/** A section's title counts as a name, wherever it stands in its row. */
function sortOut({ spans }: Sheet, { body, names: usual, lanes, row }: Frame) {
  const [names, others, notes]: [Span[], Span[], Box[]] = [[], [], []];
  const edge = lanes.find(({ left }) => left > usual.right)?.from ?? row.left;
  for (const line of linesOf(spans.filter((span) => holds(body, span)))) {
    const phrases = phrasesOf(line);
    const [first = line] = phrases;
    const box = around(first);
    const isWide = widthOf(box) > 1.5 * row.pitch && box.right > row.left + row.pitch && box.left < row.right - row.pitch;
    const isProse = isWide && first.filter(({ text }) => isWords(text)).reduce((sum, { text }) => sum + wordCount(text), 0) > MAX_CELL_WORDS;
    const isKey = startsAsKey(textOfLine(line)) && (box.left < edge || isWide);
    if (isKey || (isProse && phrases.length === 1)) notes.push(around(line));
    else if (phrases.length === 1 && isWide && box.left > usual.right && line.every(({ text }) => isWords(text))) names.push(...line);
    else
      for (const phrase of phrases) {
        const { left, right } = around(phrase);
        const isName = right > usual.left && (left < usual.right || (left < edge && !laneAt(lanes, left) && phrase.some(({ text }) => isWords(text))));
        for (const span of phrase) {
          const isCell = span.left > edge - span.size / 2 && (isSign(span.text) || span.left > edge);
          (isName && !isCell ? names : others).push(span);
        }
      }
  }
  return { names, others, notes };
}

function addShades({ sheet, rows, lanes }: PrintedTable, grid: Box, marks: Set<Drawing>): void {
  const blocks = sheet.drawings.filter((one) => one.kind === 'block' && !marks.has(one));
  const inGrid = lanes.filter((lane) => outside(middleOf(lane), grid.left, grid.right) === 0);
  const ys = rows.map(({ name }) => down({ ...name, ...name.strip }));
  const shades = shadesAt(blocks, ys, inGrid.map(middleOf));
  for (const [y, row] of rows.entries())
    for (const [x, lane] of inGrid.entries()) {
      const shade = shades[y]?.[x];
      if (shade) cellAt(row, lane).shade = shade;
    }
}

/** What is drawn in every cell, ticked or not, is the box that a tick would go in. */
function dropEmptyBoxes({ rows, lanes }: PrintedTable): void {
  const marked = rows.filter(({ cells }) => [...cells.values()].some(({ drawn }) => drawn.length > 0));
  const cells = marked.flatMap((row) => [...row.cells.values()]).filter(({ drawn }) => drawn.length > 0);
  const ticked = lanes.filter((lane) => marked.some((row) => row.cells.get(lane)?.drawn.length));
  const forms = Map.groupBy(cells.flatMap(({ drawn }) => [...new Set(drawn.map(formOf))]), (form) => form);
  const isBox = (drawing: Drawing) =>
    ticked.length > 2 && marked.length > 1 && forms.get(formOf(drawing))?.length === marked.length * ticked.length;
  for (const cell of cells) cell.drawn = cell.drawn.filter((drawing) => !isBox(drawing));
}
