// The menu reader, as a screen calls it. A file that cannot be read rejects with a MenuFileError.
import { proxy, wrap, type Remote } from 'comlink';
import { CHUNK_TIMEOUT_MS } from '../../../lib/chunk-failure.ts';
import type { Content } from '../../../menu-reader/formats/content.ts';
import type { Progress } from '../../../menu-reader/formats/format.ts';
import type { Column } from '../../../menu-reader/layout/column.ts';
import type { ReadContent } from '../../../menu-reader/read-content.ts';
import { MenuFileError } from '../../../menu-reader/refusal.ts';
import type { Opened, Outcome, Reader } from './worker/menu-reader.ts';

export type { Opened };

/** Several files are the pages of one menu. An abort stops the work, and rejects with its reason. */
export function openChosen(
  chosen: File[] | string,
  { onProgress, signal }: { onProgress: (progress: Progress) => void; signal: AbortSignal },
): Promise<Opened> {
  return inWorker((reader, keepWaiting) => {
    const report = (progress: Progress) => {
      keepWaiting();
      if (!signal.aborted) onProgress(progress);
    };
    return reader.open(chosen, proxy(report));
  }, signal);
}

export function readOpened(
  content: Content,
  foods: string[],
  columns?: Column[],
): Promise<ReadContent> {
  return inWorker((reader) => reader.read(content, foods, columns));
}

/** Each job has a worker of its own. Ending it ends those that it started, and frees their memory. */
async function inWorker<T>(
  job: (reader: Remote<Reader>, keepWaiting: () => void) => Promise<Outcome<T>>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./worker/menu-reader.ts', import.meta.url), {
    type: 'module',
  });
  let patience: ReturnType<typeof setTimeout> | undefined;
  try {
    const outcome = await new Promise<Outcome<T>>((resolve, reject) => {
      const giveUp = () => resolve({ refusal: { code: 'reader_not_loaded' } });
      // Reading reports as it goes, so a long silence is a download that has stalled.
      const keepWaiting = () => {
        clearTimeout(patience);
        patience = setTimeout(giveUp, CHUNK_TIMEOUT_MS);
      };
      keepWaiting();
      worker.addEventListener('error', giveUp);
      signal?.addEventListener('abort', () => reject(signal.reason as Error));
      job(wrap<Reader>(worker), keepWaiting).then(resolve, reject);
    });
    if ('refusal' in outcome) throw new MenuFileError(outcome.refusal);
    return outcome.result;
  } finally {
    clearTimeout(patience);
    worker.terminate();
  }
}
