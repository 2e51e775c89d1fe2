import { useMutation, useQueryClient } from '@tanstack/react-query';
import {
  knownStatus,
  LEAD_STATUSES,
  statusLabels,
  type LeadStatus,
} from '../../../../domain/leads/status.ts';
import { resultOf } from '../../../../lib/query-result.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { Outcome } from '../../../../ui/outcome.tsx';
import type { Lead } from './lead-record.ts';

export function StatusChoice({ lead }: { lead: Lead }) {
  const queryClient = useQueryClient();
  const save = useMutation({
    async mutationFn(chosen: LeadStatus) {
      const change = { lead_id: lead.id, seen: lead.status, chosen };
      return knownStatus(await resultOf(supabase.rpc('admin_set_lead_status', change)));
    },
    // At once, or a quick second choice would be made from the old status, and refused.
    onSuccess: (status) =>
      queryClient.setQueryData<Lead | null>(['lead', lead.id], (held) =>
        held && status ? { ...held, status } : null,
      ),
  });
  const held = save.data && statusLabels[save.data];
  const isTaken = save.data === save.variables;

  return (
    <section className="stack">
      <h3 id="lead-status">Status</h3>
      <div role="group" aria-labelledby="lead-status" className="status-choice">
        {LEAD_STATUSES.map((status) => (
          <button
            key={status}
            type="button"
            aria-pressed={status === lead.status}
            aria-disabled={save.isPending}
            onClick={() => save.isPending || save.mutate(status)}
          >
            {statusLabels[status]}
          </button>
        ))}
      </div>
      {held && !isTaken && (
        <p role="alert" className="notice error">
          {`The status was changed to ${held} while you had this page open, so yours was not saved. Choose again to replace it.`}
        </p>
      )}
      <Outcome error={save.error} failure="We couldn’t confirm the new status.">
        {isTaken && save.data === lead.status && `Saved as ${held}.`}
      </Outcome>
    </section>
  );
}
