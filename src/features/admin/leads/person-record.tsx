import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { dayOf } from '../../../domain/dates.ts';
import { tabStore } from '../../../lib/browser-storage.ts';
import { downloadJson } from '../../../lib/download.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { LoadFailure, Outcome } from '../../../ui/outcome.tsx';
import { ErasureOutcome, reasonsToKeep } from './erasure-outcome.tsx';
import { erasePerson, heldOn } from './held-data.ts';
import { LeadLink } from './lead-cells.tsx';
import { forgetNoteDraft } from './page/use-note-draft.ts';
import { StopMarketing } from './stop-marketing.tsx';

export function PersonRecord({ address }: { address: string }) {
  const [confirming, setConfirming] = useState(false);
  const query = useQuery({
    queryKey: ['person', address],
    queryFn: () => heldOn(address),
    gcTime: 0,
  });
  const erase = useMutation({
    mutationFn: () => erasePerson(address),
    onMutate: () => query.data?.lead?.id,
    // This tab may still hold their report, from 'Open Report', and an unsaved note.
    onSuccess(_left, _variables, leadId) {
      tabStore.remove(storageKeys.report);
      if (leadId) forgetNoteDraft(leadId);
    },
  });

  if (query.isError) return <LoadFailure what="this person’s data" query={query} />;
  if (query.isPending) return <p role="status">Loading...</p>;

  const record = query.data;
  const counts = Object.entries({
    'Lead records, with status and source': record.lead ? 1 : 0,
    Notes: record.lead?.notes.length ?? 0,
    Assessments: record.assessments.length,
    'Early Adopter sign-ups': record.signUps.length,
    'Email records': record.mail.length,
    'Webhook deliveries': record.webhooks.length,
    Accounts: record.accounts.length,
    'Companies started': record.companies.length,
  });
  const isHeld = counts.some(([, count]) => count > 0);
  const isHashHeld = record.unsubscribed || record.hadCoupon;
  const awaitsCoupon = !record.hadCoupon && record.signUps.some((row) => row.coupon_confirmed_at);
  const keptBecause = reasonsToKeep(record);
  const save = () => downloadJson(record, `personal-data-${dayOf(Date.now())}.json`);

  return (
    <div className="panel stack">
      <h3>{address}</h3>
      <Outcome error={erase.error} failure="We couldn’t confirm the erasure." />
      {erase.data && <ErasureOutcome left={erase.data} />}
      {isHeld ? (
        <ul>
          {counts.map(([label, count]) => (
            <li key={label}>{`${label}: ${count}`}</li>
          ))}
        </ul>
      ) : (
        <p>{`Nothing is held on this address${isHashHeld ? ' but a keyed hash' : ''}.`}</p>
      )}
      {record.lead && (
        <p>
          <LeadLink id={record.lead.id}>Open lead</LeadLink>
        </p>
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
          {awaitsCoupon && ' Its owner has since confirmed that they want the coupon.'}
        </p>
      )}
      {record.hadCoupon && (
        <p className="small">
          It has had its coupon. A keyed hash records that, and outlasts an erasure, so that it gets
          no second one.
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
      {(!record.unsubscribed || awaitsCoupon) && <StopMarketing address={address} />}
      <ConfirmDialog
        title="Erase this person’s data?"
        action="Erase"
        open={confirming}
        onConfirm={() => erase.mutate()}
        onClose={() => setConfirming(false)}
      >
        What is held on {address} is deleted and its report links stop working. This cannot be
        undone.
        {record.companies.length > 0 && ' A company that they started stays with its team.'}
        {record.webhooks.length > 0 &&
          ' What webhooks sent elsewhere must be erased there: the export says where.'}
        {isHashHeld && ' The keyed hash is kept.'}
        {keptBecause.length > 0 && ` The account is kept. ${keptBecause.join(' ')}`}
      </ConfirmDialog>
    </div>
  );
}
