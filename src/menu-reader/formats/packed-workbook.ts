import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { refuseIfOver } from './limits.ts';
import { unpack } from './unpack.ts';
import type { Merge, Position } from './merged-cells.ts';

/** The tags that place a cell, and those of a sheet and a shared string, which are counted. */
const PLACING_TAGS = /<(\/?)(?:\w+:)?(sheet|si|sheetData|row|c|mergeCell)(?=[\s/>])([^<>]*)>/g;
const ADDRESS = /\sr=["']([A-Z]{0,3})(\d+)["']/;
const RANGE = /\sref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)["']/;
const HIDDEN = /\shidden=["'](?:1|true)["']/;

/** What a sheet says of its cells, apart from their values. */
export interface SheetPlan {
  positions: Position[];
  merges: Merge[];
  hiddenLines: Set<number>;
}

/**
 * read-excel-file fills in the rectangle out to a sheet's farthest cell, which takes gigabytes for
 * one stray keystroke. So it is given a copy in which each sheet is a single row with no gaps: first
 * the sheet's index in `plans`, then its cells, whose true positions are listed there.
 */
export function packedWorkbook(bytes: Uint8Array): { file: Blob; plans: SheetPlan[] } {
  const plans: SheetPlan[] = [];
  const count = { sheet: 0, si: 0, c: 0, mergeCell: 0 };
  let at: Position = { line: 0, column: -1 };

  function pack(tag: string, closing: string, name: string, attributes: string): string {
    if (name === 'sheet' || name === 'si') {
      if (!closing) refuseIfOver(name === 'sheet' ? 'sheets' : 'cells', ++count[name]);
      return tag;
    }
    if (name === 'mergeCell') {
      const [, left, top, right = '', bottom] = RANGE.exec(attributes) ?? [];
      if (!left) return '';
      refuseIfOver('cells', ++count.mergeCell);
      plans.at(-1)?.merges.push({
        first: { line: Number(top), column: columnOf(left) },
        last: { line: Number(bottom), column: columnOf(right) },
      });
      return '';
    }
    const isEmpty = attributes.endsWith('/');
    if (name === 'sheetData') {
      if (closing) return '</row></sheetData>';
      at = { line: 0, column: -1 };
      const index = plans.push({ positions: [], merges: [], hiddenLines: new Set() }) - 1;
      const start = `<sheetData><row><c r="A1"><v>${index}</v></c>`;
      return isEmpty ? `${start}</row></sheetData>` : start;
    }
    if (closing) return name === 'c' ? '</c>' : '';

    // A row or a cell with no address follows the one before it.
    const [, letters, digits] = ADDRESS.exec(attributes) ?? [];
    if (name === 'row') at = { line: Number(digits ?? at.line + 1), column: -1 };
    else
      at = { line: Number(digits ?? at.line), column: letters ? columnOf(letters) : at.column + 1 };
    if (name === 'row' && HIDDEN.test(attributes)) plans.at(-1)?.hiddenLines.add(at.line);
    if (name === 'row' || isEmpty) return '';
    refuseIfOver('cells', ++count.c);
    const column = plans.at(-1)?.positions.push(at) ?? 0;
    return `<c r="${columnName(column)}1"${attributes.replace(ADDRESS, '')}>`;
  }

  return { file: rewritten(bytes, (xml) => xml.replace(PLACING_TAGS, pack)), plans };
}

/** The archive's XML files, each passed through `rewrite` a run of whole tags at a time. */
function rewritten(bytes: Uint8Array, rewrite: (xml: string) => string): Blob {
  const pieces: BlobPart[] = [];
  const copy = new Zip((_, piece) => pieces.push(piece));
  function copier(name: string) {
    if (!/\.(xml|rels)$/.test(name)) return undefined;
    const part = new ZipPassThrough(name);
    let rest = '';
    copy.add(part);
    return (text: string, isLast: boolean) => {
      const xml = rest + text;
      const lastTag = xml.lastIndexOf('<');
      const end = !isLast && lastTag > xml.lastIndexOf('>') ? lastTag : xml.length;
      rest = xml.slice(end);
      refuseIfOver('line_length', rest.length);
      part.push(strToU8(rewrite(xml.slice(0, end))), isLast);
    };
  }
  unpack(bytes, copier, 'too_large_unpacked');
  copy.end();
  return new Blob(pieces);
}

const columnOf = (letters: string) =>
  Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;

const columnName = (index: number): string =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));
