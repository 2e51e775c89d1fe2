import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Database } from '../../lib/database-types.ts';
import { resultOf } from '../../lib/query-result.ts';
import { supabase } from '../../lib/supabase.ts';
import type { Column } from '../../ui/data-table.tsx';
import { LeadLink } from './leads/lead-cells.tsx';
import { ListFilters } from './parts/list-filters.tsx';
import { PagedTable } from './parts/paged-table.tsx';
import { useList } from './parts/use-list.ts';
import { When } from './parts/when.tsx';

type CompanyRow = Database['public']['Functions']['admin_companies']['Returns'][number];

const columns: Column<CompanyRow>[] = [
  { label: 'Company', cell: (row) => <strong>{row.name}</strong> },
  { label: 'Restaurants', cell: (row) => row.restaurants },
  { label: 'People', cell: (row) => row.people },
  { label: 'Started', cell: (row) => <When at={row.created_at} /> },
  {
    label: 'Lead',
    cell: (row) =>
      row.lead_id ? (
        <LeadLink id={row.lead_id}>Open lead</LeadLink>
      ) : (
        <span className="small">None</span>
      ),
  },
];

export function CompaniesTab() {
  const list = useList();
  const { search } = list;
  const query = useQuery({
    queryKey: ['companies', search, list.window],
    queryFn: () => resultOf(supabase.rpc('admin_companies', { search, ...list.window })),
    placeholderData: keepPreviousData,
  });
  const { data: total } = useQuery({
    queryKey: ['companies', search],
    queryFn: () => resultOf(supabase.rpc('admin_count_companies', { search })),
  });

  return (
    <section className="stack">
      <h2>Companies</h2>
      <p className="small">Those that use the trainer. Their menus and staff are theirs alone.</p>
      <ListFilters list={list} searches="Search by name" />
      <PagedTable things="companies" list={list} query={query} total={total} columns={columns} />
    </section>
  );
}
