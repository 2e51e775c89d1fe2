// Puts each word and tick of one table in its row and its column.
import type { Drawing } from '../../formats/drawing.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { bodyText, type BodyText } from './body-text.ts';
import { across, countBefore, down, heightOf, holds, outside, widthOf } from './boxes.ts';
import { cellAt, type PrintedRow } from './cells.ts';
import { marksAmong } from './drawn-marks.ts';
import type { Frame } from './frames.ts';
import { isBetweenLanes, laneAt, nearestLane, withUnheaded, type Lane } from './lanes.ts';
import { blockBeside, nameBlocks } from './name-blocks.ts';
import { addShades, dropEmptyBoxes } from './painted-cells.ts';
import { rulesDown } from './ruling.ts';
import type { Sheet } from './sheet.ts';
import { isSign, isTick } from './signs.ts';
import { allergensIn } from './wording.ts';

export interface PrintedTable extends Frame {
  sheet: Sheet;
  rows: PrintedRow[];
}

/** In heights of type. Further from every name than this, a mark is no part of the table. */
const REACH = 2.5;

export function printedTable(sheet: Sheet, frame: Frame): PrintedTable {
  const { pitch, left, isWorded } = frame.row;
  const { names, inCells, keys } = bodyText(sheet.spans, frame);
  const grid = gridOf(frame);
  const inGrid = marksAmong(isWorded ? [] : sheet.drawings, pitch).filter(
    (mark) => holds(grid, mark) && !fillsLane(mark, frame.lanes),
  );
  const drawn = inGrid.filter((mark) => !keys.some((key) => isLevel(key, mark)));
  const signs = inCells.filter((span) => !isWorded && isSign(span.text) && holds(grid, span));
  const blocks = nameBlocks(
    names,
    [...signs, ...drawn],
    rulesDown(sheet.drawings, left + pitch / 4, pitch),
  );
  const ticks = [...signs.filter(({ text }) => isTick(text)), ...drawn];
  const lanes = withUnheaded(
    frame.lanes,
    ticks.filter((tick) => blockBeside(blocks, tick).own),
    pitch,
  );
  const rows = blocks.map((name): PrintedRow => ({ name, cells: new Map(), isUnsure: false }));
  const rowOf = new Map(rows.map((row) => [row.name, row]));

  function rowsFor(box: Box): { own?: PrintedRow; near: PrintedRow[] } {
    const { own, near } = blockBeside(blocks, box);
    const inReach = near.filter(
      ({ top, bottom, lines }) => outside(down(box), top, bottom) < REACH * heightOf(lines[0]),
    );
    return { own: own && rowOf.get(own), near: inReach.flatMap((block) => rowOf.get(block) ?? []) };
  }

  function placeMark(mark: Span | Drawing): void {
    const { own, near } = rowsFor(mark);
    const [row, lane] = [own ?? near[0], laneAt(lanes, across(mark))];
    const isHeadingsIcon = !own && !('text' in mark) && down(mark) < (blocks[0]?.top ?? 0);
    if (!row || isHeadingsIcon || (!lane && !own)) return;
    if (!own) for (const neighbour of near) neighbour.isUnsure = true;
    if (isBetweenLanes(lanes, mark)) row.isUnsure = true;
    if (lane && 'text' in mark) cellAt(row, lane).spans.push(mark);
    else if (lane) cellAt(row, lane).drawn.push(mark);
  }

  function placeWords(span: Span): void {
    const { own, near } = rowsFor(span);
    const row = own ?? near.find(({ name }) => !name.strip);
    const lane = laneAt(lanes, across(span)) ?? nearestLane(lanes, span.left);
    const isAstray = !lane || outside(across(span), lane.from, lane.to) > 0;
    if (own && isAstray && outside(across(span), left, frame.row.right) === 0) own.isUnsure = true;
    if (lane && !isAstray && lane.to < frame.names.right) return placeCategory(span, lane, row);
    if (!row || !lane || outside(span.left, lane.from - pitch, lane.to + pitch) > 0) return;
    if (!own && allergensIn(span.text).length > 0) for (const one of near) one.isUnsure = true;
    cellAt(row, lane).spans.push(span);
  }

  /** A cell before the names may be merged over all the dishes of a section. */
  function placeCategory(span: Span, lane: Lane, row?: PrintedRow): void {
    const rules = rulesDown(sheet.drawings, across(span), pitch);
    const at = countBefore(rules, down(span), (y) => y);
    const [from, to] = [rules[at - 1], rules[at]].map((y) => y && countBefore(blocks, y, down));
    for (const one of from !== undefined && to ? rows.slice(from, to) : row ? [row] : [])
      cellAt(one, lane).spans.push(span);
  }

  const marks = new Set<Span | Drawing>([...signs, ...drawn]);
  marks.forEach(placeMark);
  inCells.filter((span) => !marks.has(span)).forEach(placeWords);
  // A bare "May contain" is no key. It heads a second row of marks for the dish above.
  for (const label of keys.filter((key) => isLabel(key, inGrid))) {
    const above = rows[countBefore(blocks, label.top, ({ top }) => top) - 1];
    if (above) above.isUnsure = true;
  }
  if (!isWorded)
    addShades(
      rows,
      lanes.filter(({ right }) => right > grid.left),
      sheet.drawings.filter((one) => !marks.has(one)),
    );
  dropEmptyBoxes(rows, lanes);
  return { ...frame, sheet, lanes, rows };
}

const isLevel = ({ top, bottom }: Box, mark: Box) => outside(down(mark), top, bottom) === 0;

function isLabel(key: BodyText['keys'][number], drawn: Drawing[]): boolean {
  const words = key.text.split(' ');
  const count = words.findLastIndex((word) => !isSign(word)) + 1;
  const isTicked =
    count < words.length || drawn.some((mark) => isLevel(key, mark) && mark.left > key.right);
  return isTicked && !words.slice(0, count).some(isSign);
}

/** Where ticks may be. There is room at each side for a column whose heading is a picture. */
function gridOf({ row, lanes, names, body }: Frame): Box {
  const first = lanes.find(({ left }) => left > names.right)?.from ?? Infinity;
  const last = Math.max(lanes.at(-1)?.to ?? row.right, row.right);
  const left = Math.max(Math.min(first, row.left - 1.5 * row.pitch), names.right);
  return { ...body, left, right: Math.min(last + 1.5 * row.pitch, body.right) };
}

/** Such a rectangle is the cell itself. */
function fillsLane(mark: Drawing, lanes: Lane[]): boolean {
  const lane = laneAt(lanes, across(mark));
  const isRectangle = mark.kind === 'block' || mark.kind === 'frame';
  return isRectangle && lane?.isRuled === true && widthOf(mark) > 0.85 * (lane.to - lane.from);
}
