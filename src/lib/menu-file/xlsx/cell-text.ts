import { refuseIfOver } from '../limits.ts';
import type { ReadPart } from './archive.ts';

const DAY_MS = 86_400_000;
/** The formats that every spreadsheet knows by number, as ranges, which show a date or a time. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
/** A format's quoted words, escaped letters and bracketed colors or currencies. */
const LITERALS = /"[^"]*"|[\\_*].|\[[^[\]]*\]/g;

/** What a workbook keeps apart from its cells. */
export interface Lookups {
  strings: string[];
  /** For each style, whether it shows a number as a date. */
  dateStyles: boolean[];
  countsFrom1904: boolean;
}

export interface Cell {
  type?: string;
  style: number;
  value: string;
}

/** Whether text at this place in the XML is a cell's own. A formula and a reading aid are not. */
export const isValue = (within: readonly string[]) =>
  within.at(-1) === 'v' || (within.at(-1) === 't' && within.at(-2) !== 'rPh');

/** Text in several fonts comes a piece at a time. */
export function extended(text: string, piece: string): string {
  refuseIfOver('characters in one line or cell', text.length + piece.length);
  return text + piece;
}

export function cellText({ type = 'n', style, value }: Cell, lookups: Lookups): string {
  if (value === '' || type === 'e') return '';
  if (type === 'b') return String(value === '1');
  if (type === 'd') return value.slice(0, 10);
  if (type === 's') {
    const shared = lookups.strings[Number(value)];
    if (shared === undefined) throw new Error(`String ${value} is missing.`);
    return shared;
  }

  const number = Number(value);
  if (type !== 'n' || Number.isNaN(number)) return unescaped(value);
  const dayZero = lookups.countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const date = lookups.dateStyles[style] && new Date(dayZero + number * DAY_MS);
  if (date && !Number.isNaN(date.getTime())) return date.toISOString().slice(0, 10);
  // To the cent: as text, 8.125 would read as eight thousand.
  return String(Math.round(number * 100) / 100);
}

export function sharedStrings(read: ReadPart, path: string): string[] {
  const strings: string[] = [];
  let current = '';
  read(path, {
    text(text, within) {
      if (isValue(within)) current = extended(current, text);
    },
    close(tag) {
      if (tag !== 'si') return;
      refuseIfOver('cells', strings.push(unescaped(current)));
      current = '';
    },
  });
  return strings;
}

export function dateStyles(read: ReadPart, path: string): boolean[] {
  const ownFormats = new Map<number, boolean>();
  const styles: boolean[] = [];
  read(path, {
    open(tag, attribute, parent) {
      if (parent !== 'numFmts' && parent !== 'cellXfs') return;
      const id = Number(attribute('numFmtId'));
      if (tag === 'numFmt') ownFormats.set(id, showsDate(attribute('formatCode') ?? ''));
      else
        styles.push(
          ownFormats.get(id) ?? BUILT_IN_DATES.some(([from, to]) => id >= from && id <= to),
        );
      refuseIfOver('cells', ownFormats.size + styles.length);
    },
  });
  return styles;
}

function showsDate(format: string): boolean {
  const codes = format.replace(LITERALS, '').replace(/s\.0+/gi, 's');
  return /[ymdhs]/i.test(codes) && !/[0#?]/.test(codes);
}

/** A character that XML cannot hold is written as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
