// Pictures in the text of a body. They are written as HTML, which works in Markdown too.
import { PICTURE_FOLDER } from '../../../domain/blog/picture.ts';
import { picturesIn } from '../../../lib/post-pictures.ts';
import { parseMarkdown, textOf } from '../../../lib/render-markdown.ts';

const HTML_PICTURE = /<img\s(?:"[^"]*"|'[^']*'|[^"'<>])*>/;
const MARKDOWN_PICTURE = /!\[(?:\\.|[^\\[\]])*\]\([^()]*\)/;
const EITHER = new RegExp(`${HTML_PICTURE.source}|${MARKDOWN_PICTURE.source}`, 'gi');
const ATTRIBUTE = /\s+([^\s=/>]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*))?/g;
const ENTITIES: Record<string, string> = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };

/** A bar would end a table's cell, and a backtick could close a span of code. */
const altAttribute = (alt: string) =>
  ` alt="${alt.replace(/[&"<>|`]/g, (mark) => `&${ENTITIES[mark] ?? `#${mark.charCodeAt(0)}`};`)}"`;

const tagOf = (name: string, alt: string) =>
  `<img src="${PICTURE_FOLDER}${name}"${altAttribute(alt)}>`;

export interface PictureTag {
  name: string;
  alt: string;
  source: string;
  start: number;
}

export function pictureTags(body: string): PictureTag[] {
  return [...body.matchAll(EITHER)].flatMap(({ 0: source, index: start }) => {
    const [picture] = source.includes(PICTURE_FOLDER) ? picturesIn(parseMarkdown(source)) : [];
    return picture ? [{ name: picture.name, alt: picture.alt, source, start }] : [];
  });
}

/** The rest of the tag stays as its author wrote it. */
export function withAltText(body: string, { source, start }: PictureTag, alt: string): string {
  const changed = source.startsWith('<')
    ? source
        .replace(ATTRIBUTE, (whole, key: string) => (key.toLowerCase() === 'alt' ? '' : whole))
        .replace(/\s*\/?>$/, () => `${altAttribute(alt)}>`)
    : `![${alt.replace(/[\\[\]&<>*_~|`]/g, '\\$&')}${source.slice(source.lastIndexOf(']('))}`;
  return body.slice(0, start) + changed + body.slice(start + source.length);
}

/**
 * Puts a picture at the cursor. Where it would not show there, or would break what is around it, as
 * inside a tag, in code or between a table's rows, it goes to the next place that is safe.
 */
export function withPicture(body: string, cursor: number, name: string, alt: string) {
  const tag = tagOf(name, alt);
  const before = lookOf(body, name);
  const next = (mark: string) => {
    const found = body.indexOf(mark, cursor);
    return found < 0 ? body.length : found;
  };

  for (const place of new Set([cursor, next('\n'), next('\n\n'), body.length])) {
    const inserted = insertAt(body, place, tag);
    const after = lookOf(inserted.body, name);
    if (after.shows && after.rest === before.rest) return inserted;
  }
  // The body ends in a fence or a comment that is never closed.
  return insertAt(body, 0, tag);
}

/** Whether the picture shows, and all else that a reader gets, spacing apart. */
function lookOf(body: string, name: string) {
  const tree = parseMarkdown(body);
  const pictures = picturesIn(tree);
  const others = pictures.filter((picture) => picture.name !== name);
  return {
    shows: others.length < pictures.length,
    rest: JSON.stringify([textOf(tree).replace(/\s/g, ''), others.map(({ alt }) => alt)]),
  };
}

/** Within a line it stays in the line. At either end of one it is a paragraph of its own. */
function insertAt(body: string, place: number, tag: string) {
  let [head, tail] = [body.slice(0, place), body.slice(place)];
  const lineHead = head.slice(head.lastIndexOf('\n') + 1);
  const [lineTail = ''] = tail.split('\n', 1);
  if (!lineHead.trim() || !lineTail.trim()) {
    head = head.trim() ? `${head.trimEnd()}\n\n` : '';
    tail = `\n\n${tail.replace(/^\s*\n/, '')}`;
    return { body: head + tag + tail, cursor: head.length + tag.length + 2 };
  }
  return { body: head + tag + tail, cursor: head.length + tag.length };
}
