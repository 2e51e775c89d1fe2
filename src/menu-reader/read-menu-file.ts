// The way from a restaurant's file to a change in its menu:
//
//   bytes
//     → Content   formats/   sheets of rows, text, pages of placed words, or a document's lines
//     → MenuFile  layout/    what each column holds, which a manager may correct
//     → Reading   layout/    items with their reasons to check, each cell read by fields/
//     → Reading   review/    as the manager corrected it
//     → Plan      plan/      what those items would change in a menu, and in its components
//
// No step has words of its own: it throws a Refusal, or notes a Remark, by its code.
import { layOut } from './layout/lay-out.ts';
import type { MenuFile } from './layout/menu-file.ts';
import { contentOfFile, contentOfPasted } from './open-content.ts';
import type { Reading } from './reading.ts';

export async function openMenuFile(bytes: Uint8Array, foods: string[] = []): Promise<MenuFile> {
  return layOut(await contentOfFile(bytes), foods);
}

export function openPastedText(text: string, foods: string[] = []): MenuFile {
  return layOut(contentOfPasted(text), foods);
}

/** By the layout as it was guessed. */
export async function readMenuFile(bytes: Uint8Array, foods?: string[]): Promise<Reading> {
  return (await openMenuFile(bytes, foods)).read();
}
