// The briefing as this person last read it here, which `markRead` keeps.
import * as z from 'zod/mini';
import type { Outline } from '../../domain/tonight/outline.ts';
import { deviceStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

const text = z.string();
const ids = z.array(text);
const outlineSchema = z.object({
  revision: text,
  note: text,
  specials: z.array(z.object({ id: text, name: text, gist: text })),
  pushed: ids,
  soldOut: ids,
  runningLow: ids,
});

/** Nothing, if they read that revision on another device only. */
export function lastRead(restaurantId: string, revision?: string): Outline | undefined {
  const { data } = z.safeParse(
    outlineSchema,
    deviceStore.read(storageKeys.lastRead + restaurantId),
  );
  return data?.revision === revision ? data : undefined;
}
