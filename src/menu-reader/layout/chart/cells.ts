import type { Drawing } from '../../formats/drawing.ts';
import type { Box, Span } from '../../formats/pages.ts';
import { countBefore, down, heightOf, holds } from './boxes.ts';
import { BLACK, hueOf } from './drawn-marks.ts';
import type { Lane } from './lanes.ts';
import type { NameBlock } from './name-blocks.ts';
import { AFFIX, BLANK, isSign, plainSign } from './signs.ts';
import { textOf } from './wording.ts';

/** What is printed where a row meets a column. */
export interface Cell {
  spans: Span[];
  drawn: Drawing[];
  /** Its colour, where that sets it apart from its row and its column. */
  shade?: string;
}

export interface PrintedRow {
  name: NameBlock;
  cells: Map<Lane, Cell>;
  /** One of its ticks may have been missed, or may be another row's or column's. */
  isUnsure: boolean;
}

export function cellAt({ cells }: PrintedRow, lane: Lane): Cell {
  const cell = cells.get(lane) ?? { spans: [], drawn: [] };
  cells.set(lane, cell);
  return cell;
}

/** A tick of any kind. Two of one `look` mean the same. */
export interface Mark {
  /** Blank, if it is drawn. */
  sign: string;
  hues: string;
  look: string;
}

export type InkOf = (span: Box) => string;

/** Gives the colour of a lone letter. */
export function inksOf(drawings: Drawing[]): InkOf {
  const letters = drawings
    .filter(({ kind }) => kind === 'letter')
    .sort((a, b) => down(a) - down(b));
  return (span) => {
    const [from, to] = [span.top, span.bottom].map((y) => countBefore(letters, y, down));
    const slack = heightOf(span) / 4;
    const box = { ...span, left: span.left - slack, right: span.right + slack };
    return hueOf(letters.slice(from, to).findLast((letter) => holds(box, letter))?.colour);
  };
}

const INNER_SPACE = /(?<=[([]) | (?=[)\]])/g;

const listed = (values: string[]) => [...new Set(values)].filter(Boolean).sort().join();

export const formOf = ({ form = 'shape', colour }: Drawing) => `${form} ${hueOf(colour)}`;

/** A cell's mark, and any words beside it. */
export function readCell(
  { spans, drawn, shade }: Cell,
  inkOf: InkOf,
): { mark?: Mark; words: string } {
  const text = textOf(spans.filter((span) => !BLANK.test(span.text))).replace(INNER_SPACE, '');
  const [first = '', ...rest] = text.split(' ');
  // In "no gluten" the first word is no sign.
  const hasSign =
    (drawn.length > 0 && AFFIX.test(text)) ||
    (isSign(first) && (rest.length === 0 || !/^\p{L}{2}/u.test(first) || /^yes/i.test(first)));
  const sign = hasSign ? plainSign(first) : '';
  const words = hasSign ? rest.join(' ') : text;
  if (!sign && drawn.length === 0 && (!shade || words)) return { words };
  const signSpan = spans.find((span) => span.text.startsWith(first));
  const ink = signSpan && sign.length === 1 ? inkOf(signSpan) : '';
  const hues = listed([
    ink === BLACK ? '' : ink,
    hueOf(shade),
    ...drawn.map(({ colour }) => hueOf(colour)),
  ]);
  return { mark: { sign, hues, look: [sign, hues, listed(drawn.map(formOf))].join('|') }, words };
}
