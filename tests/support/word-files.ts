// Word files made from a few lines of code.
import { strToU8, zipSync } from 'fflate';
import { escape } from 'html-escaper';

const NAMESPACES = Object.entries({
  w: 'http://schemas.openxmlformats.org/wordprocessingml/2006/main',
  r: 'http://schemas.openxmlformats.org/officeDocument/2006/relationships',
  mc: 'http://schemas.openxmlformats.org/markup-compatibility/2006',
  w14: 'http://schemas.microsoft.com/office/word/2010/wordml',
  v: 'urn:schemas-microsoft-com:vml',
})
  .map(([prefix, address]) => `xmlns:${prefix}="${address}"`)
  .join(' ');

const STYLES = `
  <w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Georgia"/><w:sz w:val="22"/></w:rPr></w:rPrDefault></w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>
  <w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:rPr><w:b/><w:sz w:val="36"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading2"><w:name w:val="heading 2"/><w:basedOn w:val="Heading1"/><w:rPr><w:sz w:val="28"/></w:rPr></w:style>`;

const NUMBERING = `
  <w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;

interface Type {
  bold?: boolean;
  italic?: boolean;
  raised?: boolean;
  struck?: boolean;
  face?: string;
  size?: number;
}

/** Text is escaped, and XML is taken as it is. */
const isXml = (piece: string) => /^<(?:w|mc):/.test(piece);

/** A tab and a line break in the text become Word's own. */
export function run(text: string, { bold, italic, raised, struck, face, size }: Type = {}): string {
  const settings = [
    face && `<w:rFonts w:ascii="${face}"/>`,
    bold !== undefined && `<w:b w:val="${Number(bold)}"/>`,
    italic && '<w:i/>',
    struck && '<w:strike/>',
    size && `<w:sz w:val="${size * 2}"/>`,
    raised && '<w:vertAlign w:val="superscript"/>',
  ];
  const written = escape(text)
    .replaceAll('\t', '</w:t><w:tab/><w:t>')
    .replaceAll('\n', '</w:t><w:br/><w:t>');
  return `<w:r><w:rPr>${settings.filter(Boolean).join('')}</w:rPr><w:t>${written}</w:t></w:r>`;
}

export const paragraph = (...runs: string[]) =>
  `<w:p>${runs.map((one) => (isXml(one) ? one : run(one))).join('')}</w:p>`;

export const styled = (style: string, ...runs: string[]) =>
  paragraph(`<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`, ...runs);

export const heading = (text: string, level: 1 | 2 = 1) => styled(`Heading${level}`, text);

export const numbered = (text: string) =>
  paragraph('<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>', text);

const paragraphs = (blocks: string[]) =>
  blocks.map((block) => (isXml(block) ? block : paragraph(block))).join('');

export function cell(
  blocks: string[],
  { columns = 1, merge }: { columns?: number; merge?: 'restart' | 'continue' } = {},
): string {
  const down = merge ? `<w:vMerge w:val="${merge}"/>` : '';
  return `<w:tc><w:tcPr><w:gridSpan w:val="${columns}"/>${down}</w:tcPr>${paragraphs(blocks)}</w:tc>`;
}

export function table(rows: string[][]): string {
  const cells = (row: string[]) => row.map((one) => (/^<w:t[cr]/.test(one) ? one : cell([one])));
  return `<w:tbl>${rows.map((row) => `<w:tr>${cells(row).join('')}</w:tr>`).join('')}</w:tbl>`;
}

/** Word stores one twice: as a drawing, and again for older readers. */
export function textBox(blocks: string[]): string {
  const content = `<w:txbxContent>${paragraphs(blocks)}</w:txbxContent>`;
  return paragraph(
    `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${content}</w:drawing></mc:Choice><mc:Fallback><w:pict><v:oval><v:textbox>${content}</v:textbox></v:oval></w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
  );
}

interface Extras {
  header?: string[];
  footer?: string[];
  /** Their ids count from 1. */
  footnotes?: string[];
  styles?: string;
}

export function wordFile(blocks: string[], extras: Extras = {}): Uint8Array<ArrayBuffer> {
  const { header = [], footer = [], footnotes = [], styles = '' } = extras;
  const part = (root: string, xml: string) =>
    strToU8(`<?xml version="1.0" encoding="UTF-8"?><w:${root} ${NAMESPACES}>${xml}</w:${root}>`);
  const notes = footnotes.map(
    (note, index) => `<w:footnote w:id="${index + 1}">${paragraph(note)}</w:footnote>`,
  );
  return zipSync({
    'word/document.xml': part('document', `<w:body>${paragraphs(blocks)}</w:body>`),
    'word/styles.xml': part('styles', STYLES + styles),
    'word/numbering.xml': part('numbering', NUMBERING),
    'word/header1.xml': part('hdr', paragraphs(header)),
    'word/footer1.xml': part('ftr', paragraphs(footer)),
    'word/footnotes.xml': part('footnotes', notes.join('')),
  });
}
