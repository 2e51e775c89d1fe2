import * as z from 'zod/mini';
import { keepCopy, readCopy } from '../../../../lib/device-copies.ts';
import { storageKeys } from '../../../../lib/storage-keys.ts';
import type { EarlierCorrections } from '../../../../menu-reader/review/earlier-corrections.ts';

const schema = z.array(
  z.tuple([
    z.string(),
    z.object({ name: z.optional(z.string()), isUnticked: z.optional(z.boolean()) }),
  ]),
);

export async function recallNames(owner: string): Promise<EarlierCorrections> {
  return z.safeParse(schema, await readCopy(storageKeys.importNames(owner))).data ?? [];
}

export const rememberNames = (owner: string, names: EarlierCorrections) =>
  keepCopy(storageKeys.importNames(owner), names);
