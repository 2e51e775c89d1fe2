import * as z from 'zod/mini';
import { isRecord } from './is-record.ts';
import { ALLERGENS, statusOf } from './menu/allergens.ts';
import { blankItem, type Item } from './menu/item.ts';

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

function snakeKeys<Value>(fields: Record<string, Value>) {
  const snake = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [snake(key), value]));
}

export const itemRow = (item: Item) => snakeKeys({ ...item });

type Plain = string | boolean | null;

/** Those of a form's fields that differ from what it opened with, as columns. */
export function changedFields<Form extends Record<keyof Form, Plain>>(before: Form, after: Form) {
  const keys = Object.keys(after) as (keyof Form & string)[];
  const changed = keys.filter((key) => before[key] !== after[key]);
  return snakeKeys<Plain>(Object.fromEntries(changed.map((key) => [key, after[key]])));
}

const ITEM_FIELDS = Object.keys(blankItem('', 'dish')) as (keyof Item)[];

/** The item's id, and the columns in which `after` differs from it. */
export function changedColumns(before: Item, after: Item) {
  // Leaving a key out clears only an allergen that every app knows, so a cleared one is named.
  const named = ALLERGENS.filter((one) => before.allergens[one] ?? after.allergens[one]);
  const [was, is] = [before, after].map((item) => ({
    ...item,
    allergens: Object.fromEntries(named.map((one) => [one, statusOf(item, one)])),
    doubts: Object.fromEntries(Object.entries(item.doubts).sort()),
  })) as [Item, Item];
  const changed = ITEM_FIELDS.filter((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]));
  return snakeKeys({ id: before.id, ...Object.fromEntries(changed.map((key) => [key, is[key]])) });
}
