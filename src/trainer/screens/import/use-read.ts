import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { correctedColumns, type ColumnCorrections } from '../../../menu-reader/review/columns.ts';
import { queryClient } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import type { Source } from './draft.ts';
import { readOpened } from './reader.ts';

/** Long enough to pass from the picker to the review, or to step back and forth. */
const KEPT_MS = 60_000;

export function readingOf(source: Source, foods: string[], corrections?: ColumnCorrections) {
  async function read(columns?: ColumnCorrections) {
    if (!columns) return readOpened(source.content, foods);
    const guessed = await queryClient.fetchQuery(optionsFor());
    const { table } = guessed;
    return table
      ? readOpened(source.content, foods, correctedColumns(table.layout.columns, columns))
      : guessed;
  }
  const optionsFor = (columns?: ColumnCorrections) =>
    queryOptions({
      queryKey: ['reading', source.id, foods, columns],
      queryFn: (): ReturnType<typeof readOpened> => read(columns),
      staleTime: 'static',
      gcTime: KEPT_MS,
      structuralSharing: false,
    });
  return optionsFor(corrections);
}

/** While other columns are being read, the last reading stands in. */
export function useRead(source: Source, corrections?: ColumnCorrections) {
  const { avoidedFoods } = useRestaurant().workspace.company;
  return useQuery({
    ...readingOf(source, avoidedFoods, corrections),
    placeholderData: keepPreviousData,
  });
}
