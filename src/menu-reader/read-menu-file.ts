// The way from a restaurant's file to a change in its menu:
//
//   bytes
//     → Content   formats/   sheets of rows, or lines
//     → MenuFile  layout/    what each column holds, which a manager may correct
//     → Reading   layout/    items with their reasons to check, each cell read by fields/
//     → Plan      plan/      what those items would change in a menu
//
// No step has words of its own: it throws a Refusal, or notes a Remark, by its code.
import type { Item } from '../domain/menu/item.ts';
import type { Content, Format } from './formats/content.ts';
import { refuseIfTooLarge } from './formats/limits.ts';
import { linesOfText, plainText } from './formats/text.ts';
import { workbook } from './formats/workbook.ts';
import { layOutLines } from './layout/lay-out-lines.ts';
import { layOutSheets } from './layout/lay-out-sheets.ts';
import type { MenuFile } from './layout/menu-file.ts';
import { indexOfField } from './layout/table-layout.ts';
import { looksLikeAllergenSheet, planImport, type Choices, type Plan } from './plan/plan.ts';
import type { Reading } from './reading.ts';
import { MenuFileError } from './refusal.ts';

/** The first that recognises a file opens it. */
const FORMATS: Format[] = [workbook, plainText];

export async function openMenuFile(bytes: Uint8Array): Promise<MenuFile> {
  refuseIfTooLarge(bytes.length);
  const format = FORMATS.find(({ recognises }) => recognises(bytes));
  if (!format) throw new MenuFileError({ code: 'unsupported_format' });
  return layOut(await format.open(bytes));
}

/** Pasted text has no encoding to detect. */
export function openPastedText(text: string): MenuFile {
  refuseIfTooLarge(new TextEncoder().encode(text).length);
  return layOut(linesOfText(text));
}

function layOut(content: Content): MenuFile {
  const { table, read } = content.holds === 'sheets' ? layOutSheets(content) : layOutLines(content);
  return {
    table,
    read(columns) {
      if (columns && indexOfField(columns, 'name') < 0)
        throw new MenuFileError({ code: 'no_name_column_chosen' });
      const reading = read(columns);
      if (reading.items.length === 0) throw new MenuFileError({ code: 'no_items' });
      return reading;
    },
  };
}

/** By the layout as it was guessed. */
export async function readMenuFile(bytes: Uint8Array): Promise<Reading> {
  return (await openMenuFile(bytes)).read();
}

/** What the manager has yet to choose is guessed, and comes back with the plan. */
export function planReading(
  { items, allergensWithColumn }: Reading,
  menu: Item[],
  chosen: Partial<Choices> = {},
): { choices: Choices; plan: Plan } {
  const isAllergenSheet = looksLikeAllergenSheet(items);
  const choices = { isAllergenSheet, settlements: {}, renamed: {}, ...chosen };
  return { choices, plan: planImport(items, menu, choices, allergensWithColumn) };
}
