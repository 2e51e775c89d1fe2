import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'wouter';
import * as z from 'zod/mini';
import { contactSchema } from '../../../domain/leads/contact-message.ts';
import { pluralOf } from '../../../domain/wording.ts';
import type { Database } from '../../../lib/database-types.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import type { Column } from '../../../ui/data-table.tsx';
import { Outcome } from '../../../ui/outcome.tsx';
import { PagedTable } from '../parts/paged-table.tsx';
import { useList } from '../parts/use-list.ts';
import { When } from '../parts/when.tsx';
import { mailName } from './mail-kinds.ts';
import { MailStatus } from './mail-status.tsx';
import { ResendOutcome, useResend } from './resend.tsx';

type MailRow = Database['public']['Functions']['admin_unsent_mail']['Returns'][number];

export function StuckMailNotice() {
  const { data: count } = useQuery({
    queryKey: ['stuck mail'],
    queryFn: () => resultOf(supabase.rpc('admin_count_stuck_mail')),
    refetchInterval: 60_000,
  });
  if (!count) return null;
  return (
    <p role="status" className="notice error">
      <strong>{`${count} ${pluralOf(count, 'email is', 'emails are')} stuck.`}</strong>{' '}
      <Link href="/mail">See why and resend</Link>
    </p>
  );
}

export function MailTab() {
  const list = useList();
  const [dismissing, setDismissing] = useState<MailRow>();
  const { data: total } = useQuery({
    queryKey: ['unsent mail'],
    queryFn: () => resultOf(supabase.rpc('admin_count_unsent_mail')),
  });
  const query = useQuery({
    queryKey: ['unsent mail', list.window],
    queryFn: () => resultOf(supabase.rpc('admin_unsent_mail', list.window)),
  });
  const resend = useResend();
  const dismiss = useMutation({
    mutationFn: (id: string) => resultOf(supabase.rpc('admin_dismiss_mail', { mail_id: id })),
    onMutate: () => resend.reset(),
  });

  const columns: Column<MailRow>[] = [
    { label: 'Email', cell: (row) => <Description row={row} /> },
    { label: 'Status', cell: (row) => <MailStatus status={row.state} /> },
    { label: 'Reason', cell: (row) => <Reason row={row} /> },
    { label: 'Queued', cell: (row) => <When at={row.created_at} /> },
    {
      label: 'Actions',
      cell: (row) => (
        <div className="row-actions">
          <button
            type="button"
            className="text-button"
            disabled={resend.isPending}
            onClick={() => resend.mutate(row.id)}
          >
            {row.state === 'pending' || row.state === 'error' ? 'Resend' : 'Send now'}
          </button>
          <button type="button" className="text-button" onClick={() => setDismissing(row)}>
            Dismiss
          </button>
        </div>
      ),
    },
  ];

  return (
    <section className="stack">
      <h2>Mail</h2>
      <p className="small">
        Email that has not gone out. Pending mail is retried by itself, and held mail goes when its
        address’s daily limit allows. An error waits for you. What you send from here ignores the
        limit.
      </p>
      <ResendOutcome resend={resend} />
      <Outcome error={dismiss.error} failure="We couldn’t dismiss the email.">
        {dismiss.isSuccess && resend.isIdle && 'The email was given up.'}
      </Outcome>
      <PagedTable
        things="unsent emails"
        list={list}
        query={query}
        total={total}
        columns={columns}
      />
      <ConfirmDialog
        title="Give up on this email?"
        action="Give up"
        open={dismissing !== undefined}
        onConfirm={() => dismissing && dismiss.mutate(dismissing.id)}
        onClose={() => setDismissing(undefined)}
      >
        It will not be sent to {dismissing?.recipient}, and it leaves this list.
        {dismissing?.kind === 'coupon' &&
          ' The next send from the Coupon tab tries that address again.'}
      </ConfirmDialog>
    </section>
  );
}

function Reason({ row }: { row: MailRow }) {
  if (row.state === 'overdue' || !row.last_error)
    return 'Not tried yet. Check that the scheduled function is running.';
  return (
    <>
      {row.last_error}
      {(row.state === 'pending' || row.state === 'held') && (
        <p className="small">
          {row.state === 'held' ? 'Due' : 'Next try'} <When at={row.next_attempt_at} />
        </p>
      )}
    </>
  );
}

function Description({ row }: { row: MailRow }) {
  const message = z.safeParse(contactSchema, row.contact_message).data;
  return (
    <>
      <strong>{mailName(row.kind)}</strong>
      <p className="small">To&nbsp;{row.recipient}</p>
      {message && (
        <p className="small quoted">{`From ${message.name} <${message.email}>\n${message.subject}\n\n${message.message}`}</p>
      )}
    </>
  );
}
