import { useMutation } from '@tanstack/react-query';
import { useState, type SyntheticEvent } from 'react';
import { MAX_NOTES, readNote } from '../../../../domain/leads/note.ts';
import { resultOf } from '../../../../lib/query-result.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { controlProps, Field, fieldId } from '../../../../ui/field.tsx';
import { Outcome } from '../../../../ui/outcome.tsx';
import { useNoteDraft, type NoteDraft } from './use-note-draft.ts';

const REFUSALS: Record<string, string> = {
  full: `A lead takes ${MAX_NOTES} notes. Delete an old one, then add this again.`,
  gone: 'This lead has been erased, so the note was not saved.',
};

export function NoteForm({ leadId }: { leadId: string }) {
  const { draft, type, settle } = useNoteDraft(leadId);
  const [error, setError] = useState<string>();
  const save = useMutation({
    mutationFn: ({ id, text }: NoteDraft) =>
      resultOf(supabase.rpc('admin_add_lead_note', { lead_id: leadId, note_id: id, note: text })),
    onSuccess: (outcome, sent) => (outcome === 'saved' ? settle(sent) : refuse(REFUSALS[outcome])),
  });

  function refuse(reason: string | undefined) {
    setError(reason);
    document.getElementById(fieldId('note'))?.focus();
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (save.isPending) return;
    save.reset();
    const read = readNote(draft.text);
    if ('error' in read) return refuse(read.error);
    setError(undefined);
    save.mutate({ id: draft.id, text: read.note });
  }

  const field = { name: 'note', label: 'New note', error };
  return (
    <form className="stack" noValidate onSubmit={submit}>
      <Field {...field}>
        <textarea
          className="input"
          rows={3}
          value={draft.text}
          onChange={(event) => type(event.target.value)}
          {...controlProps(field)}
        />
      </Field>
      <div className="cluster spread">
        <button type="submit" className="button compact" aria-disabled={save.isPending}>
          {save.isPending ? 'Saving...' : 'Add note'}
        </button>
        <p role="status" className="small">
          {save.data === 'saved' && draft.text === '' && 'Note added.'}
        </p>
      </div>
      <Outcome error={save.error} failure="We couldn’t confirm that the note was saved." />
    </form>
  );
}
