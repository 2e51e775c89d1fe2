import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import * as z from 'zod/mini';
import { dayOf } from '../../../domain/dates.ts';
import { tabStore } from '../../../lib/browser-storage.ts';
import { downloadJson } from '../../../lib/download.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { supabase } from '../../../lib/supabase.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { LoadFailure, Outcome } from '../../../ui/outcome.tsx';
import { StopMarketing } from './stop-marketing.tsx';

const rows = z.array(z.unknown());
const recordSchema = z.looseObject({
  assessments: rows,
  signUps: rows,
  mail: rows,
  accounts: rows,
  unsubscribed: z.boolean(),
});

export function PersonRecord({ address }: { address: string }) {
  const [confirming, setConfirming] = useState(false);
  const query = useQuery({
    queryKey: ['person', address],
    queryFn: async () =>
      z.parse(recordSchema, await resultOf(supabase.rpc('admin_export_person', { address }))),
    gcTime: 0,
  });
  const erase = useMutation({
    mutationFn: () => resultOf(supabase.rpc('admin_erase_person', { address })),
    // This tab may still hold their report, from 'Open Report'.
    onSuccess: () => tabStore.remove(storageKeys.report),
  });

  if (query.isError) return <LoadFailure what="this person’s data" query={query} />;
  if (query.isPending) return <p role="status">Loading...</p>;

  const record = query.data;
  const counts = Object.entries({
    Assessments: record.assessments.length,
    'Early Adopter sign-ups': record.signUps.length,
    'Email records': record.mail.length,
    Accounts: record.accounts.length,
  });
  const isHeld = counts.some(([, count]) => count > 0);
  const save = () => downloadJson(record, `personal-data-${dayOf(Date.now())}.json`);

  return (
    <div className="panel stack">
      <h3>{address}</h3>
      <Outcome error={erase.error} failure="We couldn’t confirm the erasure.">
        {erase.isSuccess &&
          'Erased. Remember any copies in the team’s mailbox and in earlier exports.'}
      </Outcome>
      {isHeld ? (
        <ul>
          {counts.map(([label, count]) => (
            <li key={label}>{`${label}: ${count}`}</li>
          ))}
        </ul>
      ) : (
        <p>Nothing is held on this address.</p>
      )}
      {record.accounts.length > 0 && (
        <p className="small">
          An admin cannot see a trainer record. Its owner gets it with Download my data, under
          Account in the trainer.
        </p>
      )}
      {record.unsubscribed && (
        <p className="small">
          It has unsubscribed. A keyed hash records that, and outlasts an erasure.
        </p>
      )}
      {isHeld && (
        <div className="cluster">
          <button type="button" className="button" onClick={save}>
            Export JSON
          </button>
          <button type="button" className="button secondary" onClick={() => setConfirming(true)}>
            Erase everything
          </button>
        </div>
      )}
      {!record.unsubscribed && <StopMarketing address={address} />}
      <ConfirmDialog
        title="Erase this person’s data?"
        action="Erase"
        open={confirming}
        onConfirm={() => erase.mutate()}
        onClose={() => setConfirming(false)}
      >
        Everything held on {address} is deleted and its report links stop working. This cannot be
        undone. The account of an admin, or of a company’s only director, is kept.
      </ConfirmDialog>
    </div>
  );
}
