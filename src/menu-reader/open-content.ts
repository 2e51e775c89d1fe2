import type { Content } from './formats/content.ts';
import type { Format, Opening } from './formats/format.ts';
import { refuseIfTooLarge, refuseIfTooLargeInPrint } from './formats/limits.ts';
import { pdf } from './formats/pdf.ts';
import { contentOfText, plainText } from './formats/text.ts';
import { workbook } from './formats/workbook.ts';
import { MenuFileError } from './refusal.ts';

/** The first that recognises a file opens it. */
const FORMATS: Format[] = [pdf, workbook, plainText];

export async function contentOfFile(bytes: Uint8Array, opening: Opening = {}): Promise<Content> {
  const format = FORMATS.find(({ recognises }) => recognises(bytes));
  if (!format) throw new MenuFileError({ code: 'unsupported_format' });
  if (format.isPrinted) refuseIfTooLargeInPrint(bytes.length);
  else refuseIfTooLarge(bytes.length);
  return format.open(bytes, opening);
}

/** Pasted text has no encoding to detect. */
export function contentOfPasted(text: string): Content {
  refuseIfTooLarge(new TextEncoder().encode(text).length);
  return contentOfText(text);
}
