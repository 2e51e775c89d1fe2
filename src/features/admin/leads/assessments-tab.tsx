import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { MailStatus } from '../mail/mail-status.tsx';
import { Filter, ListFilters } from '../parts/list-filters.tsx';
import { PagedTable } from '../parts/paged-table.tsx';
import { useList } from '../parts/use-list.ts';
import { When } from '../parts/when.tsx';
import { ExportHeader, type Batch } from './export-header.tsx';
import { LeadLink, LeadStanding } from './lead-cells.tsx';
import { LeadDetails } from './lead-details.tsx';
import { LeadFilters, leadFiltersOf } from './lead-filters.tsx';
import { assessmentCsv, reportOf, type AssessmentRow } from './lead-rows.ts';
import { ReportLinks } from './report-links.tsx';

const columns: Column<AssessmentRow>[] = [
  {
    label: 'Restaurant',
    cell: (row) => (
      <>
        <strong>{row.restaurant_name}</strong>
        <p className="small">{row.location}</p>
        <LeadStanding row={row} />
      </>
    ),
  },
  {
    label: 'Contact',
    cell: (row) => (
      <>
        <LeadLink id={row.lead_id}>{row.contact_name}</LeadLink>
        <p className="small">{row.email}</p>
      </>
    ),
  },
  { label: 'Overall', cell: (row) => reportOf(row).scores.overall.toFixed(1) },
  { label: 'Opt-in', cell: (row) => (row.marketing_opt_in ? 'Yes' : 'No') },
  { label: 'Email status', cell: (row) => <MailStatus status={row.email_status} /> },
  { label: 'Created', cell: (row) => <When at={row.created_at} /> },
];

export function AssessmentsTab() {
  const list = useList();
  const [opened, setOpened] = useState<AssessmentRow>();
  const filters = { search: list.search, mail_status: list.get('status'), ...leadFiltersOf(list) };
  const fetchRows = (batch: Batch, search: string) =>
    resultOf(supabase.rpc('admin_assessments', { ...filters, search, ...batch }));

  const query = useQuery({
    queryKey: ['assessments', filters, list.window],
    queryFn: () => fetchRows(list.window, list.search),
    placeholderData: keepPreviousData,
  });
  const { data: total } = useQuery({
    queryKey: ['assessments', filters],
    queryFn: () => resultOf(supabase.rpc('admin_count_assessments', filters)),
  });
  const actions = {
    label: 'Actions',
    cell: (row: AssessmentRow) => (
      <div className="row-actions">
        <ReportLinks report={reportOf(row)} />
        <button type="button" className="text-button" onClick={() => setOpened(row)}>
          Details
        </button>
      </div>
    ),
  };

  return (
    <section className="stack">
      <ExportHeader
        title="Assessments"
        fileName="assessments"
        columns={assessmentCsv}
        fetchRows={(batch) => fetchRows(batch, list.get('q'))}
        total={total}
      />
      <ListFilters list={list} searches="Search by restaurant or email">
        <Filter
          list={list}
          name="status"
          label="Email status"
          options={[
            ['sent', 'Sent'],
            ['pending', 'Pending'],
            ['error', 'Error'],
          ]}
        />
        <LeadFilters list={list} />
      </ListFilters>
      <PagedTable
        things="assessments"
        list={list}
        query={query}
        total={total}
        columns={[...columns, actions]}
      />
      <Dialog
        title={opened?.restaurant_name ?? 'Details'}
        open={opened !== undefined}
        onClose={() => setOpened(undefined)}
      >
        {opened && <LeadDetails row={query.data?.find(({ id }) => id === opened.id) ?? opened} />}
      </Dialog>
    </section>
  );
}
