/**
 * Runs never overlap, and a call is answered only by a run that began after it. Calls made during
 * one run share the next.
 */
export function oneAtATime<T>(task: () => Promise<T>): () => Promise<T> {
  let previous: Promise<unknown> = Promise.resolve();
  let waiting: Promise<T> | undefined;

  return () => {
    waiting ??= previous.then(() => {
      waiting = undefined;
      return task();
    });
    previous = waiting.catch(() => undefined);
    return waiting;
  };
}
