import { useState } from 'react';
import { retention } from '../../../domain/retention.ts';
import { MAX_ENDPOINTS, NO_ROOM } from '../../../domain/webhooks/endpoint.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { DeliveryLog } from './delivery-log.tsx';
import { EndpointForm, newDraft, type Draft } from './endpoint-form.tsx';
import { EndpointRow } from './endpoint-row.tsx';
import { useEndpoints } from './endpoints.ts';
import './webhooks.css';

export function WebhooksTab() {
  const query = useEndpoints();
  const endpoints = query.data ?? [];
  const isFull = endpoints.length >= MAX_ENDPOINTS;
  const [draft, setDraft] = useState<Draft>();
  const close = () => setDraft(undefined);

  return (
    <>
      <section className="stack">
        <div className="cluster spread">
          <h2>Webhooks</h2>
          <button
            type="button"
            className="button compact"
            disabled={!query.data || isFull}
            onClick={() => setDraft(newDraft())}
          >
            Add an endpoint
          </button>
        </div>
        <p className="small webhooks-intro">
          {`Tell Slack, your CRM or your own server of each assessment, sign-up and new company. What fails is tried again for about three days, and the log is kept for ${retention.logDays} days.`}
          {isFull && ` ${NO_ROOM}`}
        </p>
        {query.isError && <LoadFailure what="the endpoints" query={query} />}
        {query.isPending && <p role="status">Loading...</p>}
        {query.data?.length === 0 && (
          <p className="notice">
            No endpoints yet. Add one, and it hears of every event from then on.
          </p>
        )}
        {endpoints.length > 0 && (
          <ul className="plain-list webhook-endpoints">
            {endpoints.map((endpoint) => (
              <EndpointRow
                key={endpoint.id}
                endpoint={endpoint}
                onEdit={() => setDraft(endpoint)}
              />
            ))}
          </ul>
        )}
        <Dialog
          title={draft?.name ? 'Edit the endpoint' : 'Add an endpoint'}
          open={draft !== undefined}
          onClose={close}
        >
          {draft && <EndpointForm draft={draft} onSaved={close} />}
        </Dialog>
      </section>
      {endpoints.length > 0 && <DeliveryLog endpoints={endpoints} />}
    </>
  );
}
