import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { ListFilters } from '../parts/list-filters.tsx';
import { PagedTable } from '../parts/paged-table.tsx';
import { useList } from '../parts/use-list.ts';
import { When } from '../parts/when.tsx';
import { ExportHeader, type Batch } from './export-header.tsx';
import { LeadLink, StatusBadge } from './lead-cells.tsx';
import { LeadFilters, leadFiltersOf } from './lead-filters.tsx';
import { leadCsv, type LeadRow } from './lead-rows.ts';
import { sourceLabel } from './lead-source.ts';

const columns: Column<LeadRow>[] = [
  {
    label: 'Restaurant',
    cell: (row) => (
      <LeadLink id={row.id} keepsList>
        <strong>{row.restaurant}</strong>
      </LeadLink>
    ),
  },
  {
    label: 'Contact',
    cell: (row) => (
      <>
        {row.name} {row.unsubscribed && <span className="badge">Unsubscribed</span>}
        <p className="small">{row.email}</p>
      </>
    ),
  },
  { label: 'Status', cell: (row) => <StatusBadge status={row.status} /> },
  {
    label: 'Score',
    cell: (row) => row.score?.toFixed(1) ?? <span className="small">None</span>,
  },
  {
    label: 'Source',
    cell: (row) => (
      <>
        {sourceLabel(row.source)}
        <p className="small">{row.campaign}</p>
      </>
    ),
  },
  { label: 'First seen', cell: (row) => <When at={row.created_at} /> },
];

export function LeadList() {
  const list = useList();
  const filters = { search: list.search, ...leadFiltersOf(list) };
  const fetchRows = (batch: Batch, search: string): Promise<LeadRow[]> =>
    resultOf(supabase.rpc('admin_leads', { ...filters, search, ...batch }));

  const query = useQuery({
    queryKey: ['leads', filters, list.window],
    queryFn: () => fetchRows(list.window, list.search),
    placeholderData: keepPreviousData,
  });
  const { data: total } = useQuery({
    queryKey: ['leads', filters],
    queryFn: () => resultOf(supabase.rpc('admin_count_leads', filters)),
  });

  return (
    <section className="stack">
      <ExportHeader
        title="Leads"
        fileName="leads"
        columns={leadCsv}
        fetchRows={(batch) => fetchRows(batch, list.get('q'))}
        total={total}
      />
      <p className="small">
        Everyone who has taken the assessment, signed up or started a company, once each, with their
        latest score.
      </p>
      <ListFilters list={list} searches="Search by name, email or restaurant">
        <LeadFilters list={list} />
      </ListFilters>
      <PagedTable things="leads" list={list} query={query} total={total} columns={columns} />
    </section>
  );
}
