import { onlineManager, QueryClient, QueryObserver } from '@tanstack/react-query';

const EVERY_MS = 60_000;

const client = new QueryClient();
client.mount();
// It assumes a connection at first, and so would miss the return of one.
onlineManager.setOnline(navigator.onLine);

/**
 * Runs a task now, every minute while the page is in view, and on coming back into view or online.
 * Answers a function that stops it.
 */
export function poll(task: () => Promise<unknown>): () => void {
  return new QueryObserver(client, {
    queryKey: [crypto.randomUUID()],
    queryFn: () => task().then(() => null),
    refetchInterval: EVERY_MS,
    // Offline, the task runs all the same, and says so.
    networkMode: 'always',
    refetchOnReconnect: 'always',
    refetchOnWindowFocus: 'always',
  }).subscribe(() => undefined);
}
