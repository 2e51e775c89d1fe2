import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Outcome } from '../../../ui/outcome.tsx';

/** Does for a person what their unsubscribe link would. */
export function StopMarketing({ address }: { address: string }) {
  const [confirming, setConfirming] = useState(false);
  const unsubscribe = useMutation({
    mutationFn: () => resultOf(supabase.rpc('admin_unsubscribe', { address })),
  });

  return (
    <div className="stack">
      <Outcome error={unsubscribe.error} failure="We couldn’t confirm that it was unsubscribed." />
      <p>
        <button type="button" className="button secondary" onClick={() => setConfirming(true)}>
          Stop marketing
        </button>
      </p>
      <ConfirmDialog
        title="Stop marketing to this address?"
        action="Unsubscribe"
        open={confirming}
        onConfirm={() => unsubscribe.mutate()}
        onClose={() => setConfirming(false)}
      >
        {address} will read as not opted in, and will not get the coupon unless its owner signs up
        again and confirms by email. You cannot undo this.
      </ConfirmDialog>
    </div>
  );
}
