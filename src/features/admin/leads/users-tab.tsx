import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { ListFilters } from '../parts/list-filters.tsx';
import { PagedTable } from '../parts/paged-table.tsx';
import { useList } from '../parts/use-list.ts';
import { When } from '../parts/when.tsx';
import { ExportHeader, type Batch } from './export-header.tsx';
import { LeadLink, LeadStanding } from './lead-cells.tsx';
import { userCsv, type UserRow } from './lead-rows.ts';

const columns: Column<UserRow>[] = [
  {
    label: 'Name',
    cell: (row) => (
      <>
        <LeadLink id={row.lead_id}>
          <strong>{row.fullname}</strong>
        </LeadLink>
        <LeadStanding row={row} />
      </>
    ),
  },
  {
    label: 'Email',
    cell: (row) => (
      <>
        {row.email} {row.unsubscribed && <span className="badge">Unsubscribed</span>}
      </>
    ),
  },
  { label: 'Role', cell: (row) => <span className="nowrap">{row.role}</span> },
  { label: 'Restaurant', cell: (row) => row.restaurant },
  { label: 'Location', cell: (row) => `${row.city}, ${row.state} ${row.zip}` },
  { label: 'Signed up', cell: (row) => <When at={row.created_at} /> },
];

export function UsersTab() {
  const list = useList();
  const { search } = list;
  const fetchRows = (batch: Batch, search: string) =>
    resultOf(supabase.rpc('admin_early_adopters', { search, ...batch }));

  const query = useQuery({
    queryKey: ['users', search, list.window],
    queryFn: () => fetchRows(list.window, search),
    placeholderData: keepPreviousData,
  });
  const { data: total } = useQuery({
    queryKey: ['users', search],
    queryFn: () => resultOf(supabase.rpc('admin_count_early_adopters', { search })),
  });

  return (
    <section className="stack">
      <ExportHeader
        title="Users"
        fileName="contact-list"
        columns={userCsv}
        fetchRows={(batch) => fetchRows(batch, list.get('q'))}
        total={total}
      />
      <ListFilters list={list} searches="Search by name, email or restaurant" />
      <PagedTable things="users" list={list} query={query} total={total} columns={columns} />
    </section>
  );
}
