import { setTimeout as pause } from 'node:timers/promises';

const LOOK_AGAIN_MS = 1000;

/** Delivers for as long as `source` may queue more, and once more when it has ended. */
export async function keepUpWith(source: Promise<unknown>, deliver: () => Promise<void>) {
  const ended = Promise.allSettled([source]).then(() => true);
  do await deliver();
  while (!(await Promise.race([ended, pause(LOOK_AGAIN_MS, false)])));
  await deliver();
}
