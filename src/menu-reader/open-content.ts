import type { Content } from './formats/content.ts';
import type { Format, Opening } from './formats/format.ts';
import {
  MAX_BYTES,
  refuseIfTooLarge,
  refuseIfTooLargeInPrint,
  refuseIfTooManyPages,
} from './formats/limits.ts';
import { pdf } from './formats/pdf.ts';
import { pagesOfPhotos, photo } from './formats/photo.ts';
import { contentOfText, plainText } from './formats/text.ts';
import { emptyFile, heicPhoto, officeContainer } from './formats/unreadable.ts';
import { wordDocument } from './formats/word-document.ts';
import { workbook } from './formats/workbook.ts';
import { MenuFileError } from './refusal.ts';

/** The first that recognises a file opens it. */
const FORMATS: Format[] = [
  emptyFile,
  photo,
  heicPhoto,
  officeContainer,
  wordDocument,
  workbook,
  pdf,
  plainText,
];

export async function contentOfFile(bytes: Uint8Array, opening: Opening = {}): Promise<Content> {
  return withWords(await formatOf(bytes).open(bytes, opening));
}

/** Several files are the pages of one menu, and must all be photos. */
export async function contentOfFiles(files: Blob[], opening: Opening): Promise<Content> {
  const [first, ...others] = files;
  if (first && others.length === 0) return contentOfFile(await bytesOf(first), opening);

  refuseIfTooManyPages(files.length);
  const photos: Uint8Array[] = [];
  for (const file of files) {
    const bytes = await bytesOf(file);
    const format = formatOf(bytes);
    if (format === emptyFile || format === heicPhoto) return format.open(bytes, opening);
    if (format !== photo) throw new MenuFileError({ code: 'mixed_files' });
    photos.push(bytes);
  }
  return withWords(await pagesOfPhotos(photos, opening));
}

/** Pasted text has no encoding to detect. */
export function contentOfPasted(text: string): Content {
  refuseIfTooLarge(new TextEncoder().encode(text).length);
  return contentOfText(text);
}

/** Of a huge file, only enough to tell which limit it is past. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
}

function formatOf(bytes: Uint8Array): Format {
  const format = FORMATS.find(({ recognises }) => recognises(bytes));
  if (!format) throw new MenuFileError({ code: 'unsupported_format' });
  if (format.isPrinted) refuseIfTooLargeInPrint(bytes.length);
  else refuseIfTooLarge(bytes.length);
  return format;
}

function withWords(content: Content): Content {
  if (content.holds === 'pages' && content.pages.every(({ spans }) => spans.length === 0))
    throw new MenuFileError({ code: 'no_words' });
  return content;
}
