import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { EVENT_LABELS } from '../../../domain/webhooks/events.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Outcome } from '../../../ui/outcome.tsx';
import { When } from '../parts/when.tsx';
import { deleteEndpoint, FORMAT_LABELS, type Endpoint } from './endpoints.ts';
import { SendOutcome, useSendNow } from './send-now.tsx';
import { SigningSecret } from './signing-secret.tsx';

export function EndpointRow({ endpoint, onEdit }: { endpoint: Endpoint; onEdit: () => void }) {
  const { id, name, state } = endpoint;
  const [dialog, setDialog] = useState<'secret' | 'delete'>();
  const close = () => setDialog(undefined);
  const test = useSendNow('test');
  const pause = useMutation({
    mutationFn: (paused: boolean) =>
      resultOf(supabase.rpc('admin_pause_webhook', { endpoint_id: id, paused })),
  });
  const remove = useMutation({ mutationFn: () => deleteEndpoint(id) });

  const actions: [label: string, act: () => void][] = [
    ['Edit', onEdit],
    ['Secret', () => setDialog('secret')],
    [state === 'active' ? 'Pause' : 'Resume', () => pause.mutate(state === 'active')],
    [remove.isPending ? 'Deleting...' : 'Delete', () => setDialog('delete')],
  ];

  return (
    <li className="webhook-endpoint" aria-label={name}>
      <div className="webhook-endpoint-facts">
        <div className="cluster">
          <h3>{name}</h3>
          <StateBadge endpoint={endpoint} />
        </div>
        {/* The rest of an address may be a secret. */}
        <p>{`${FORMAT_LABELS[endpoint.format]} to ${new URL(endpoint.url).host}`}</p>
        <p className="small">{endpoint.events.map((type) => EVENT_LABELS[type]).join(', ')}</p>
        <Trouble endpoint={endpoint} />
      </div>
      <div className="cluster">
        <button
          type="button"
          className="button secondary compact"
          aria-disabled={test.isPending || undefined}
          onClick={() => test.isPending || test.mutate(id)}
        >
          {test.isPending ? 'Sending...' : 'Send a test'}
        </button>
        <div className="row-actions">
          {actions.map(([label, act], index) => (
            <button key={index} type="button" className="text-button" onClick={act}>
              {label}
            </button>
          ))}
        </div>
      </div>
      <SendOutcome send={test} what="test" />
      <Outcome error={pause.error} failure="We couldn’t change the endpoint." />
      <Outcome error={remove.error} failure="We couldn’t finish deleting the endpoint." />

      <Dialog title="Signing secret" open={dialog === 'secret'} onClose={close}>
        {dialog === 'secret' && <SigningSecret endpointId={id} />}
      </Dialog>
      <ConfirmDialog
        title="Delete this endpoint?"
        action="Delete"
        open={dialog === 'delete'}
        onConfirm={() => remove.mutate()}
        onClose={close}
      >
        Nothing more will be sent to {name}. Its log and any events that are waiting go too.
      </ConfirmDialog>
    </li>
  );
}

function StateBadge({ endpoint: { state, failing_since } }: { endpoint: Endpoint }) {
  if (state !== 'active') return <span className="badge">paused</span>;
  if (failing_since) return <span className="badge alert">failing</span>;
  return <span className="badge gain">on</span>;
}

function Trouble({ endpoint: { state, failing_since } }: { endpoint: Endpoint }) {
  if (state !== 'active') {
    return (
      <p className="small">
        {state === 'gone' && 'It answered 410 Gone, which asks us to stop. '}
        Events wait here until you resume it.
      </p>
    );
  }
  return (
    failing_since && (
      <p className="small">
        Every attempt since <When at={failing_since} /> has failed.
      </p>
    )
  );
}
