import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { tabStore } from '../../../lib/browser-storage.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { reportPath, saveReport } from '../../../lib/saved-report.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { MailStatus } from '../mail/mail-status.tsx';
import { Filter, ListFilters } from '../parts/list-filters.tsx';
import { PagedTable } from '../parts/paged-table.tsx';
import { useList } from '../parts/use-list.ts';
import { When } from '../parts/when.tsx';
import { ExportHeader, type Batch } from './export-header.tsx';
import { LeadDetails } from './lead-details.tsx';
import { assessmentCsv, reportOf, type AssessmentRow } from './lead-rows.ts';
import { PdfLink } from './pdf-link.tsx';

const columns: Column<AssessmentRow>[] = [
  {
    label: 'Restaurant',
    cell: (row) => (
      <>
        <strong>{row.restaurant_name}</strong>
        <p className="small">{row.location}</p>
      </>
    ),
  },
  {
    label: 'Contact',
    cell: (row) => (
      <>
        {row.contact_name}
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
  const filters = { search: list.search, mail_status: list.get('status') };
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
    cell: (row: AssessmentRow) => <Actions row={row} onDetails={() => setOpened(row)} />,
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

function Actions({ row, onDetails }: { row: AssessmentRow; onDetails: () => void }) {
  const report = reportOf(row);
  function prepareReport() {
    saveReport(report);
    tabStore.remove(storageKeys.draft);
  }

  return (
    <div className="row-actions">
      <a className="text-button" href={reportPath(report)} onClick={prepareReport}>
        Open Report
      </a>
      <PdfLink report={report} />
      <button type="button" className="text-button" onClick={onDetails}>
        Details
      </button>
    </div>
  );
}
