import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';

type Release = () => void;

/**
 * Takes a lock between processes, or returns nothing when another holds it. SQLite is here for its
 * portable file lock, which the system releases however the holder dies: no lock is ever stale.
 */
export function tryLock(file: string): Release | undefined {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const lock = new DatabaseSync(file);
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (error instanceof Error && error.message.includes('locked')) return undefined;
    throw error;
  }
}

export async function waitForLock(file: string, signal?: AbortSignal): Promise<Release> {
  for (;;) {
    const release = tryLock(file);
    if (release) return release;
    await sleep(200, undefined, { signal });
  }
}
