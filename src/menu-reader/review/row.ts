// A reading, as a manager reviews it: each item, heading and skipped line, in the menu's order.
import type { CheckedField } from '../origin.ts';
import type { ImportedItem } from '../reading.ts';
import type { SkipReason, WarningReason } from '../remark.ts';

export type Row = ItemRow | HeadingRow | SkippedRow;

interface Located {
  /** The same whichever columns the file is read by. */
  key: string;
  /** Its lines, by their index in the original. */
  at: number[];
}

export interface ItemRow extends Located {
  is: 'item';
  item: ImportedItem;
  /** What the manager has yet to look at. */
  needsCheck: CheckedField[];
  warnings: Warning[];
  /** It was in doubt as it was read. It keeps its place among those, whatever is made of it. */
  isListedFirst?: boolean;
  isUnticked?: boolean;
  /** What was done to it at an earlier import, and so is done again. */
  earlier?: { readName: string; name?: string; isUnticked?: boolean };
}

export interface HeadingRow extends Located {
  is: 'heading';
  text: string;
  /** The item that a manager made it of. */
  was?: ItemRow;
}

export interface SkippedRow extends Located {
  is: 'skipped';
  /** Its start. */
  text: string;
  /** All of it. */
  cells: string[];
  line: number;
  reason: SkipReason;
}

export interface Warning {
  text: string;
  line: number;
  at: number[];
  reason: WarningReason;
}

export const isItem = (row: Row): row is ItemRow => row.is === 'item';

export const isToCheck = (row: Row) => isItem(row) && !row.isUnticked && row.needsCheck.length > 0;

/** A plan tells what a row is silent on by its keys, so a blank must have none. */
export function withoutBlanks(item: ImportedItem): ImportedItem {
  const stated = Object.entries(item).filter(
    ([, value]) => value !== undefined && value !== '' && !(Array.isArray(value) && !value.length),
  );
  return { ...Object.fromEntries(stated), name: item.name };
}
