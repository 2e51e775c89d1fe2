import * as z from 'zod/mini';
import { answerShape } from '../../domain/training/answer.ts';
import { deviceStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

// Each waits under a key of its own in local storage. That write is done before the page can be
// closed, and two tabs cannot overwrite each other's.

/** The database refuses a whole request that holds a NUL or half a character. */
const isPlain = z.regex(/^[ -~]*$/);

const unsentSchema = z.object({
  ...answerShape,
  fact: answerShape.fact.check(z.maxLength(80), isPlain),
  version: answerShape.version.check(z.maxLength(40), isPlain),
  day: answerShape.day.check(isPlain),
  memberId: z.guid(),
  restaurantId: z.guid(),
  activeMs: z.int32(),
});

export type UnsentAnswer = z.infer<typeof unsentSchema>;

/** For a browser whose storage is blocked or full. */
const inMemory = new Map<string, UnsentAnswer>();

export function keepUnsent(answer: UnsentAnswer): void {
  if (!deviceStore.write(storageKeys.unsentAnswer + answer.id, answer))
    inMemory.set(answer.id, answer);
}

const storedAs = (key: string) => z.safeParse(unsentSchema, deviceStore.read(key)).data;

/** The oldest first. */
export function unsentOf(memberId: string): UnsentAnswer[] {
  const stored = deviceStore.keys(storageKeys.unsentAnswer).flatMap((key) => storedAs(key) ?? []);
  return [...stored, ...inMemory.values()]
    .filter((answer) => answer.memberId === memberId)
    .sort((a, b) => a.at - b.at);
}

/** One that was given more time while it was on its way stays, to be sent again. */
export function forgetUnsent(answers: UnsentAnswer[]): void {
  for (const { id, activeMs } of answers) {
    if ((storedAs(storageKeys.unsentAnswer + id) ?? inMemory.get(id))?.activeMs !== activeMs)
      continue;
    deviceStore.remove(storageKeys.unsentAnswer + id);
    inMemory.delete(id);
  }
}
