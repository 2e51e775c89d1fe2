import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { EVENT_LABELS } from '../../../domain/webhooks/events.ts';
import { counted } from '../../../domain/wording.ts';
import type { Database } from '../../../lib/database-types.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { Column } from '../../../ui/data-table.tsx';
import { Filter } from '../parts/list-filters.tsx';
import { PagedTable } from '../parts/paged-table.tsx';
import { useList } from '../parts/use-list.ts';
import { When } from '../parts/when.tsx';
import type { Endpoint } from './endpoints.ts';
import { SendOutcome, useSendNow } from './send-now.tsx';

type LogRow = Database['public']['Functions']['admin_webhook_log']['Returns'][number];

const STATUSES = [
  { id: 'sent', label: 'Delivered', tone: 'gain' },
  { id: 'pending', label: 'Waiting', tone: '' },
  { id: 'error', label: 'Failed', tone: 'alert' },
];

const REFRESH_MS = 15_000;

const labelOf = ({ type }: LogRow) => EVENT_LABELS[type] ?? type;

/** Its row may be out of sight, or have left the filter, by the time that this is read. */
const nameOf = (row: LogRow) =>
  `event “${[labelOf(row), row.about].filter(Boolean).join(': ')}” for ${row.endpoint}`;

const COLUMNS: Column<LogRow>[] = [
  {
    label: 'Event',
    cell: (row) => (
      <>
        <strong>{labelOf(row)}</strong>
        {row.about && <p>{row.about}</p>}
        <p className="small" title={row.id}>{`ID ${row.id.slice(0, 8)}`}</p>
      </>
    ),
  },
  { label: 'Endpoint', cell: (row) => row.endpoint },
  { label: 'Time', cell: (row) => <When at={row.created_at} /> },
  { label: 'Status', cell: (row) => <Status row={row} /> },
  { label: 'Result', cell: (row) => <Result row={row} /> },
];

export function DeliveryLog({ endpoints }: { endpoints: Endpoint[] }) {
  const list = useList();
  const filters = {
    by_endpoint: endpoints.find(({ id }) => id === list.get('endpoint'))?.id ?? '',
    by_status: STATUSES.find(({ id }) => id === list.get('status'))?.id ?? '',
  };
  const { data: total } = useQuery({
    queryKey: ['webhook log', filters],
    queryFn: () => resultOf(supabase.rpc('admin_count_webhook_log', filters)),
    refetchInterval: REFRESH_MS,
  });
  const query = useQuery({
    queryKey: ['webhook log', filters, list.window],
    queryFn: () => resultOf(supabase.rpc('admin_webhook_log', { ...filters, ...list.window })),
    refetchInterval: REFRESH_MS,
  });
  const resend = useSendNow('resend');
  const [resent, setResent] = useState('');

  function send(row: LogRow) {
    setResent(nameOf(row));
    resend.mutate(row.id);
  }

  function resendLabel({ id, attempts }: LogRow) {
    if (resend.isPending && resend.variables === id) return 'Sending...';
    return attempts === 0 ? 'Send now' : 'Resend';
  }

  const actions: Column<LogRow> = {
    label: 'Actions',
    cell: (row) => (
      <div className="row-actions">
        <button
          type="button"
          className="text-button"
          aria-disabled={resend.isPending || undefined}
          onClick={() => resend.isPending || send(row)}
        >
          {resendLabel(row)}
        </button>
      </div>
    ),
  };

  return (
    <section className="stack webhook-log">
      <h2>Delivery log</h2>
      <div className="list-filters">
        <Filter
          list={list}
          name="endpoint"
          label="Endpoint"
          options={endpoints.map(({ id, name }) => [id, name])}
        />
        <Filter
          list={list}
          name="status"
          label="Status"
          options={STATUSES.map(({ id, label }) => [id, label])}
        />
      </div>
      <div className="webhook-log-rows">
        <SendOutcome send={resend} what={resent} />
        <PagedTable
          things="deliveries"
          list={list}
          query={query}
          total={total}
          columns={[...COLUMNS, actions]}
        />
      </div>
    </section>
  );
}

function Status({ row }: { row: LogRow }) {
  const status = STATUSES.find(({ id }) => id === row.status);
  return (
    <>
      <span className={`badge ${status?.tone}`}>{status?.label.toLowerCase()}</span>
      {row.attempts > 0 && <p className="small nowrap">{counted(row.attempts, 'attempt')}</p>}
      {row.status !== 'sent' && row.delivered_at && (
        <p className="small">
          This is a resend. It was delivered <When at={row.delivered_at} />
        </p>
      )}
    </>
  );
}

function Result({ row }: { row: LogRow }) {
  const unanswered = row.attempts === 0 ? 'Not tried yet.' : 'No answer yet.';
  return (
    <>
      {row.last_error ?? (row.status_code ? `It answered ${row.status_code}.` : unanswered)}
      {row.attempts > 1 && (
        <p className="small">
          Last tried <When at={row.tried_at} />
        </p>
      )}
      {row.next_attempt_at && (
        <p className="small">
          Next try <When at={row.next_attempt_at} />
        </p>
      )}
      {row.status === 'pending' && !row.next_attempt_at && (
        <p className="small">Its endpoint is paused.</p>
      )}
    </>
  );
}
