// mammoth drops what has no place in HTML. Here each such thing is written as one that it keeps.
import { refuseIfOver } from '../limits.ts';

export const PICTURE = '\ufffc';
/** Passed as a highlight, since mammoth does not tell "not bold" from "as the style has it". */
export const NOT_BOLD = 'not-bold';

const TAG = /<(\/?)([\w:]+)([^<>]*)>([^<]*)/g;
const DRAWING = /^(?:wp\w*|a\d*|pic|v|o|w10):/;
const SYMBOL_FACE = /\sw:ascii="(Wingdings(?: [23])?|Webdings)"/;
const OFF = /\sw:val="(?:0|false|off)"/;
const RENAMED = new Map([
  ['w:ptab', 'w:tab'],
  ['w:cr', 'w:br'],
  ['w:dstrike', 'w:strike'],
  ['w:vanish', 'w:strike'],
  ['w:fldSimple', 'w:smartTag'],
  ['w:dir', 'w:smartTag'],
  ['w:bdo', 'w:smartTag'],
  ['w:drawing', 'w:pict'],
]);
/** Any of these between a table's rows or cells stops mammoth from merging them. */
const BOOKMARK = /^w:bookmark/;

export function mendedXml(xml: string): string {
  const count = { rows: 0, cells: 0 };
  let symbolFace: string | undefined;
  let skippedColumns = 0;

  return xml.replace(TAG, (whole, closing: string, name: string, rest: string, text: string) => {
    if (!closing) refuseIfOver('cells', ++count.cells);
    if (!closing && name === 'w:p') refuseIfOver('rows', ++count.rows);
    if (/:(?:blip|imagedata)$/.test(name)) return closing ? '' : `<w:t>${PICTURE}</w:t>`;
    // What is left of a drawing is its text box.
    if (DRAWING.test(name) || BOOKMARK.test(name)) return '';
    if (name === 'w:r') symbolFace = undefined;
    if (name === 'w:rFonts' && !closing) symbolFace = SYMBOL_FACE.exec(rest)?.[1];
    if (name === 'w:t' && symbolFace && !closing && text)
      return `<w:t>${symbols(text, symbolFace)}`;
    if (name === 'w:b' && OFF.test(rest)) return `<w:highlight w:val="${NOT_BOLD}"/>${whole}`;
    if (name === 'w:hyperlink') return `<${closing}${name}${rest.endsWith('/') ? '/' : ''}>`;
    if (name === 'w:gridBefore' && !closing) skippedColumns = Number(/\d+/.exec(rest)?.[0] ?? 0);
    if (name === 'w:tc' && skippedColumns > 0) {
      const blank = `<w:tc><w:tcPr><w:gridSpan w:val="${skippedColumns}"/></w:tcPr></w:tc>`;
      skippedColumns = 0;
      return blank + whole;
    }
    const renamed = RENAMED.get(name);
    return renamed ? `<${closing}${renamed}${rest}>${text}` : whole;
  });
}

/** A tick typed in Wingdings is stored as `ü`. */
function symbols(text: string, face: string): string {
  refuseIfOver('line_length', text.length);
  return text.replace(/&#?\w+;|[!-\u00ff\uf021-\uf0ff]/g, (character) => {
    if (character.length > 1) return character;
    const code = character.charCodeAt(0).toString(16).toUpperCase();
    return `</w:t><w:sym w:font="${face}" w:char="${code}"/><w:t>`;
  });
}
