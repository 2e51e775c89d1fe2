import { useQueryClient } from '@tanstack/react-query';
import { endpointSchema } from '../../../domain/webhooks/endpoint.ts';
import { EVENT_LABELS, EVENT_TYPES } from '../../../domain/webhooks/events.ts';
import { ApiError } from '../../../lib/http.ts';
import { ChoiceGroup } from '../../../ui/choice-group.tsx';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { callAdminApi } from '../queries.ts';
import { FORMAT_LABELS, type Endpoint } from './endpoints.ts';

export type Draft = Pick<Endpoint, 'id' | 'name' | 'url' | 'format' | 'events'>;

export const newDraft = (): Draft => ({
  id: crypto.randomUUID(),
  name: '',
  url: '',
  format: 'json',
  events: [...EVENT_TYPES],
});

const FORMATS = Object.entries(FORMAT_LABELS).map(([id, label]) => ({ id, label }));
const EVENTS = EVENT_TYPES.map((id) => ({ id, label: EVENT_LABELS[id] ?? id }));

export function EndpointForm({ draft, onSaved }: { draft: Draft; onSaved: () => void }) {
  const queries = useQueryClient();
  const form = useForm({
    schema: endpointSchema,
    read: (data) => ({ ...Object.fromEntries(data), id: draft.id, events: data.getAll('events') }),
    restore(element) {
      const chosen = [draft.format, ...draft.events];
      for (const input of element.querySelectorAll<HTMLInputElement>('.choice input'))
        input.checked = chosen.includes(input.value);
      return undefined;
    },
    async send(endpoint) {
      await callAdminApi('webhook', endpoint);
      await queries.invalidateQueries();
      onSaved();
    },
    failure: (error) =>
      `We couldn’t save the endpoint. ${error instanceof ApiError ? error.message : 'Please try again.'}`,
  });
  const { errors } = form;

  return (
    <form className="stack" aria-label="Endpoint" {...form.props}>
      <ErrorSummary errors={errors} refusals={form.refusals} />
      <TextField
        name="name"
        label="Name"
        autoComplete="off"
        defaultValue={draft.name}
        error={errors.name}
      />
      <TextField
        name="url"
        label="Address"
        type="url"
        hint="For Slack, the address of an incoming webhook."
        autoComplete="off"
        defaultValue={draft.url}
        error={errors.url}
      />
      <ChoiceGroup name="format" label="Format" options={FORMATS} error={errors.format} />
      <ChoiceGroup
        name="events"
        label="Events"
        multiple
        layout="long"
        options={EVENTS}
        error={errors.events}
      />
      <FormActions form={form} label="Save" busyLabel="Saving..." />
    </form>
  );
}
