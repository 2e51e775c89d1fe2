import { Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'saxen';
import { MenuFileError } from '../../../domain/menu/import/reading.ts';
import { refuseLongRuns } from '../limits.ts';

const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
/** Packed bytes can grow a thousandfold, so they are unpacked a few at a time. */
const STEP_BYTES = 4096;
const MAX_DEPTH = 100;

export interface Visitor {
  open?: (tag: string, attribute: (name: string) => string | undefined, parent?: string) => void;
  text?: (text: string, within: readonly string[]) => void;
  close?: (tag: string) => void;
}

/** Reads one XML file of the archive, once. Names come without their prefixes. */
export type ReadPart = (path: string, visitor: Visitor) => void;

export function openArchive(bytes: Uint8Array): ReadPart {
  const parts = unpack(bytes);
  return (path, visitor) => {
    const pieces = parts.get(path);
    if (!pieces) throw new Error(`${path} is missing.`);
    parts.delete(path);
    walk(pieces.splice(0).join(''), visitor);
  };
}

/** Counts what comes out, since the sizes that an archive states may be untrue. */
function unpack(bytes: Uint8Array): Map<string, string[]> {
  const parts = new Map<string, string[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    const pieces: string[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, data, isLast) => {
      if (error) throw error;
      if ((size += data.length) > MAX_UNPACKED_BYTES) {
        throw new MenuFileError(
          'The workbook is larger than 50 MB once unpacked. Save just the menu’s sheet as CSV.',
        );
      }
      pieces.push(decoder.decode(data, { stream: !isLast }));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return parts;
}

const unprefixed = (name: string) => name.slice(name.indexOf(':') + 1);

function walk(xml: string, { open, text, close }: Visitor): void {
  refuseLongRuns(xml, /[^<]+/g);
  const within: string[] = [];
  new Parser()
    .on('openTag', (name, attributes, decode) => {
      const attribute = (wanted: string) => {
        const all = attributes();
        const value =
          all[wanted] ?? all[Object.keys(all).find((key) => unprefixed(key) === wanted) ?? ''];
        return value && decode(value);
      };
      open?.(unprefixed(name), attribute, within.at(-1));
      if (within.push(unprefixed(name)) > MAX_DEPTH) throw new Error('It is nested too deeply.');
    })
    .on('text', (value, decode) => text?.(decode(value), within))
    .on('cdata', (value) => text?.(value, within))
    .on('closeTag', (name) => {
      within.pop();
      close?.(unprefixed(name));
    })
    .parse(xml);
}
