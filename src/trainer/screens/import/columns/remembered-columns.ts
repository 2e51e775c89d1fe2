import * as z from 'zod/mini';
import { keepCopy, readCopy } from '../../../../lib/device-copies.ts';
import { storageKeys } from '../../../../lib/storage-keys.ts';
import type { Table } from '../../../../menu-reader/layout/menu-file.ts';
import { shapeOf, type ColumnCorrections } from '../../../../menu-reader/review/columns.ts';

const MOST_SHAPES = 50;

/** Each shape of table with its corrections, the latest last. */
const schema = z.array(
  z.tuple([z.string(), z.record(z.string(), z.looseObject({ holds: z.string() }))]),
);

const remembered = async (owner: string) =>
  z.safeParse(schema, await readCopy(storageKeys.importColumns(owner))).data ?? [];

export async function recallColumns(owner: string, table: Table) {
  return new Map(await remembered(owner)).get(shapeOf(table)) as ColumnCorrections | undefined;
}

/** With no corrections, the shape is forgotten. */
export async function rememberColumns(owner: string, table: Table, columns?: ColumnCorrections) {
  const shape = shapeOf(table);
  const others = (await remembered(owner)).filter(([other]) => other !== shape);
  const all = shape && columns ? [...others, [shape, columns]] : others;
  await keepCopy(storageKeys.importColumns(owner), all.slice(-MOST_SHAPES));
}
