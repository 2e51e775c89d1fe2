import type { Flow, FlowLine } from '../flow.ts';
import { refuseIfOver } from '../limits.ts';
import type { Run } from '../pages.ts';
import { lowered } from './raised-text.ts';

export type Block = Flow['blocks'][number];

/** How some text is set, and what the file calls the place where it stands. */
export interface Setting extends Pick<Run, 'font' | 'size'> {
  heading?: number;
  isFurniture?: boolean;
  isRaised?: boolean;
  isStruck?: boolean;
}

interface Piece {
  text: string;
  setting: Setting;
}

const UNPRINTED = /(?!\s)\p{Cc}|[\p{Co}\u00ad\u200b\u2060\ufeff\ufffc]/gu;

export const isLine = (block: Block): block is FlowLine => 'runs' in block;
export const textOf = (runs: Run[]) => runs.map(({ text }) => text).join('');

/** Gathers text, as a file gives it, into lines. */
export class FlowWriter {
  readonly #blocks: Block[] = [];
  #pieces: Piece[] = [];
  #isApart = false;

  /** The last text of the open line, if any is printed. */
  last?: Piece;

  write(raw: string, setting: Setting): void {
    const text = raw.replace(UNPRINTED, '');
    const previous = this.#pieces.at(-1);
    if (previous?.setting.isRaised && setting.isRaised) previous.text += text;
    else if (text) this.#pieces.push({ text, setting });
    if (text.trim()) this.last = { text, setting };
  }

  endLine(): void {
    const line = this.last && lineOf(this.#pieces);
    this.#pieces = [];
    this.last = undefined;
    if (line) this.#push(line);
  }

  /** As a typed line ends: with nothing on it, it is a blank one. */
  breakLine(): void {
    if (this.last) this.endLine();
    else this.setApart();
  }

  setApart(): void {
    this.endLine();
    this.#isApart = true;
  }

  add(blocks: Block[]): void {
    this.endLine();
    for (const block of blocks) this.#push(block);
  }

  finish(): Block[] {
    this.endLine();
    return this.#blocks;
  }

  #push(block: Block): void {
    const isApart = this.#isApart && isLine(block);
    refuseIfOver('rows', this.#blocks.push(isApart ? { ...block, isApart } : block));
    this.#isApart = !isLine(block);
  }
}

function lineOf(pieces: Piece[]): FlowLine | undefined {
  const standing = pieces.filter(({ setting }) => !setting.isStruck);
  // An old price goes, but a dish that is struck out whole must be listed as skipped.
  const isWithdrawn = !standing.some(({ text }) => text.trim());
  const kept = isWithdrawn ? pieces : standing;
  const runs = runsOf(kept);
  const text = textOf(runs);
  if (!text || (isWithdrawn && !/\p{L}{3}/u.test(text))) return undefined;
  refuseIfOver('line_length', text.length);
  const { heading, isFurniture } = kept.find((piece) => piece.text.trim())?.setting ?? {};
  return {
    runs,
    ...(heading && { heading }),
    ...((isWithdrawn || isFurniture) && { isFurniture: true }),
  };
}

/** White space has no type of its own, so it goes with the text before it. */
function runsOf(pieces: Piece[]): Run[] {
  const runs: Run[] = [];
  let tail = '';
  let space = '';
  for (const [index, { text: raw, setting }] of pieces.entries()) {
    const text = setting.isRaised ? lowered(raw, tail + space, pieces[index + 1]?.text ?? '') : raw;
    const words = text.trim();
    space += text.slice(0, text.length - text.trimStart().length);
    if (!words) continue;
    const previous = runs.at(-1);
    const printed = words.replace(/\s+/g, gapOf);
    if (previous) previous.text += gapOf(space);
    const { font, size } = setting;
    if (previous && (setting.isRaised || (previous.font === font && previous.size === size)))
      previous.text += printed;
    else runs.push({ text: printed, font, size });
    tail = (tail + gapOf(space) + printed).slice(-20);
    space = text.slice(text.trimEnd().length);
  }
  return runs;
}

/** Typists push a price across the page with the space bar. */
const gapOf = (space: string) => space && (space.length > 3 || space.includes('\t') ? '\t' : ' ');
