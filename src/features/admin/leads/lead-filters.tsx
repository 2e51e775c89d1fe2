import { useQuery } from '@tanstack/react-query';
import { SCORE_RANGES } from '../../../domain/leads/score-ranges.ts';
import { knownStatus, statusLabels } from '../../../domain/leads/status.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Filter } from '../parts/list-filters.tsx';
import type { List } from '../parts/use-list.ts';
import { NOT_RECORDED } from './lead-source.ts';

/** No real source begins with a bracket. */
const NO_SOURCE = '(none)';

/** The filters in the address, as arguments for the database. */
export function leadFiltersOf(list: List) {
  const range = SCORE_RANGES.find(({ band }) => band === list.get('score'));
  const source = list.get('source');
  return {
    with_status: knownStatus(list.get('lead_status')),
    with_source: source === NO_SOURCE ? '' : source || undefined,
    score_from: range?.from,
    score_below: range?.below,
  };
}

export function LeadFilters({ list }: { list: List }) {
  const query = useQuery({
    queryKey: ['lead sources'],
    queryFn: () => resultOf(supabase.rpc('admin_lead_sources')),
    staleTime: 60_000,
  });
  // A link may name a source that is too rare to be offered.
  const sources = new Set([...(query.data ?? []), list.get('source'), NO_SOURCE].filter(Boolean));

  return (
    <>
      <Filter
        list={list}
        name="lead_status"
        label="Lead status"
        options={Object.entries(statusLabels)}
      />
      <Filter
        list={list}
        name="score"
        label="Score"
        options={SCORE_RANGES.map(({ band, label }) => [band, label])}
      />
      <Filter
        list={list}
        name="source"
        label="Source"
        options={[...sources].map((source) => [
          source,
          source === NO_SOURCE ? NOT_RECORDED : source,
        ])}
      />
      {query.isError && <LoadFailure what="the sources" query={query} />}
    </>
  );
}
