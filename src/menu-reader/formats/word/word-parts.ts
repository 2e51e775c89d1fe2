import { MenuFileError } from '../../refusal.ts';
import { unpack } from '../unpack.ts';

const WANTED = /^word\/(document|styles|numbering|header|footer|footnotes|endnotes)\d*\.xml$/;
/** The name in a file's own heading, which an archive that was cut short still has. */
const OFFICE_FOLDER = /PK\p{Cc}{2}.{26}(word|xl|ppt)\//su;
const NOTE_REFERENCE = /<w:(foot|end)noteReference\s[^<>]*?w:id="(\d+)"[^<>]*\/>/g;
const LONGEST_NOTE = 200;

/** The XML of a Word file, without its pictures and fonts. */
export interface WordParts {
  body: string;
  styles: string;
  numbering: string;
  /** Each is all of its kind as one document, or blank. Footnotes count as footers. */
  headers: string;
  footers: string;
}

export const isWordArchive = (bytes: Uint8Array) =>
  bytes[0] === 0x50 &&
  bytes[1] === 0x4b &&
  OFFICE_FOLDER.exec(new TextDecoder('latin1').decode(bytes))?.[1] === 'word';

export function wordParts(bytes: Uint8Array): WordParts {
  const files = unpacked(bytes);
  const all = (...kinds: string[]) =>
    files.flatMap(({ kind, xml }) => (kinds.includes(kind) ? xml : []));
  const [body] = all('document');
  if (!body) throw new MenuFileError({ code: 'damaged_document' });
  return {
    body: withNotes(body, all('footnotes', 'endnotes').join('')),
    styles: all('styles')[0] ?? '',
    numbering: all('numbering')[0] ?? '',
    headers: asOneDocument(all('header')),
    footers: asOneDocument(all('footer', 'footnotes', 'endnotes')),
  };
}

function unpacked(bytes: Uint8Array): { kind: string; xml: string }[] {
  const files: { kind: string; xml: string }[] = [];
  function collector(name: string) {
    const kind = WANTED.exec(name)?.[1];
    if (!kind) return undefined;
    let xml = '';
    return (text: string, isLast: boolean) => {
      xml += text;
      if (isLast) files.push({ kind, xml });
    };
  }
  unpack(bytes, collector, 'document_too_large_unpacked');
  return files;
}

/** A note such as "contains nuts" is written where it is referred to, so that its dish keeps it. */
function withNotes(body: string, notes: string): string {
  const texts = new Map(
    notes.split(/(?=<w:(?:foot|end)note\s)/).map((note) => {
      const [, kind, id] = /^<w:(foot|end)note\s[^<>]*?w:id="(\d+)"/.exec(note) ?? [];
      return [`${kind}${id}`, note.replace(/<[^<>]*>/g, '').trim()];
    }),
  );
  return body.replace(NOTE_REFERENCE, (_, kind: string, id: string) => {
    const text = texts.get(kind + id);
    return text && text.length <= LONGEST_NOTE ? `<w:t> (${text})</w:t>` : '';
  });
}

/** mammoth reads no header or footer, where a menu often keeps the key to its marks. */
function asOneDocument(parts: string[]): string {
  const written = parts.filter((xml) => /<w:t[\s>]/.test(xml));
  const namespace = /xmlns:w="[^"<>]*"/.exec(written[0] ?? '')?.[0];
  if (!namespace) return '';
  const contents = written.map((xml) =>
    xml
      .replace(/<\?xml[^<>]*>/, '')
      .replace(/(?<=<\/?)w:(?:hdr|ftr|footnotes?|endnotes?)(?=[\s/>])/g, 'w:customXml'),
  );
  return `<w:document ${namespace}><w:body>${contents.join('')}</w:body></w:document>`;
}
