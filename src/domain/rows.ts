import * as z from 'zod/mini';
import { isRecord } from './is-record.ts';
import type { Item } from './menu/item.ts';

/** Only a row's own keys: those inside its values, such as `tree_nuts`, are data. */
export function camelKeys(row: unknown): unknown {
  if (!isRecord(row)) return row;
  const camel = (key: string) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [camel(key), value]));
}

/** A database row, or one that was read from a row before and kept on the device. */
export function row<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.pipe(z.transform(camelKeys), z.object(shape));
}

export function itemRow(item: Item) {
  const snake = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(
    Object.entries(item).map(([key, value]) => [snake(key), value as Item[keyof Item]]),
  );
}
