import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Progress } from '../../../../menu-reader/formats/format.ts';
import { isPrinted } from '../../../../menu-reader/formats/is-printed.ts';
import { MenuFileError } from '../../../../menu-reader/refusal.ts';
import { queryClient } from '../../../sync/queries.ts';
import { useRestaurant } from '../../../sync/restaurant.ts';
import { freshWork, type Source, type Work } from '../draft.ts';
import { pageIn, type Pasted } from './pasted.ts';
import { openChosen } from '../reader.ts';
import { recallColumns } from '../columns/remembered-columns.ts';
import { recallNames } from '../review/remembered-names.ts';
import { readingOf } from '../use-read.ts';

/** A device hands several files over in any order, and `page 10` comes after `page 9`. */
const inPageOrder = (files: File[]) =>
  files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

/** Opens what was chosen, as far as knowing that there is something to review. */
export function useOpening(owner: string, onOpened: (source: Source, work: Work) => void) {
  const { avoidedFoods } = useRestaurant().workspace.company;
  const [params] = useSearchParams();
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function open(chosen: File[] | string, fileNames: string[], signal: AbortSignal) {
    const onProgress = (next: Progress) => signal.aborted || setProgress(next);
    const opened = await openChosen(chosen, { onProgress, signal });
    signal.throwIfAborted();
    const source = { ...opened, id: crypto.randomUUID(), fileNames };
    const read = await queryClient.fetchQuery(readingOf(source, avoidedFoods));
    const columns = read.table && (await recallColumns(owner, read.table));
    const earlier = isPrinted(source.content) ? await recallNames(owner) : undefined;
    const menuId = params.get('menu') ?? undefined;
    return {
      source,
      work: { ...freshWork(), menuId, earlier, columns, areColumnsRecalled: Boolean(columns) },
    };
  }

  async function openEither(chosen: File[] | Pasted, signal: AbortSignal) {
    if (Array.isArray(chosen)) {
      const files = inPageOrder(chosen);
      return open(
        files,
        files.map(({ name }) => name),
        signal,
      );
    }
    const page = pageIn(chosen);
    if (!page) return open(chosen.text, [], signal);
    // A page's markup may be past a limit that its words are well within.
    return open([page], [], signal).catch((error: unknown) => {
      if (error instanceof MenuFileError) return open(chosen.text, [], signal);
      throw error;
    });
  }

  const opening = useMutation({
    mutationFn: (chosen: File[] | Pasted) => {
      running.current?.abort();
      running.current = new AbortController();
      setProgress(undefined);
      return openEither(chosen, running.current.signal);
    },
  });

  return {
    error: opening.error,
    isPending: opening.isPending,
    progress,
    // This is called only for the latest choice, and not once it is cancelled or the screen is left.
    open: (chosen: File[] | Pasted) =>
      opening.mutate(chosen, { onSuccess: ({ source, work }) => onOpened(source, work) }),
    cancel: () => {
      opening.reset();
      running.current?.abort();
    },
  };
}
