import { focusManager, onlineManager } from '@tanstack/react-query';

/** A change has to show within a minute, and the request takes some of that. */
const EVERY_MS = 45_000;

// It assumes a connection at first, and so would miss the return of one.
onlineManager.setOnline(navigator.onLine);

/**
 * Runs a task now, again and again while the page is in view, and on coming back into view or online.
 * Answers a function that stops it. A query would do the same, for 10 kB of a server's first screen.
 */
export function poll(task: () => Promise<unknown>): () => void {
  const runIf = (isWanted: boolean) => isWanted && void task();
  const timer = setInterval(() => runIf(focusManager.isFocused()), EVERY_MS);
  const subscriptions = [focusManager.subscribe(runIf), onlineManager.subscribe(runIf)];
  runIf(true);
  return () => {
    clearInterval(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
