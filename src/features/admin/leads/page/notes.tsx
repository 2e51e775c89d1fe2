import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { resultOf } from '../../../../lib/query-result.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { ConfirmDialog } from '../../../../ui/confirm-dialog.tsx';
import { Outcome } from '../../../../ui/outcome.tsx';
import { When } from '../../parts/when.tsx';
import type { Lead } from './lead-record.ts';
import { NoteForm } from './note-form.tsx';

export function Notes({ lead }: { lead: Lead }) {
  const [deleting, setDeleting] = useState<string>();
  const remove = useMutation({
    mutationFn: (id: string) => resultOf(supabase.rpc('admin_delete_lead_note', { note_id: id })),
  });

  return (
    <section className="stack">
      <h3>Notes</h3>
      <p className="small">Every admin sees them, and they are in this person’s data export.</p>
      <NoteForm leadId={lead.id} />
      <Outcome error={remove.error} failure="We couldn’t confirm that the note was deleted." />
      {lead.notes.length > 0 && (
        <ul className="plain-list ruled-list" aria-label="Notes">
          {lead.notes.map((note) => (
            <li key={note.id} className="lead-note">
              <p id={`note-${note.id}`} className="quoted">
                {note.body}
              </p>
              <p className="small">
                {note.author ?? 'A former admin'}
                <br />
                <When at={note.created_at} />
              </p>
              <button
                type="button"
                className="text-button"
                aria-describedby={`note-${note.id}`}
                onClick={() => setDeleting(note.id)}
              >
                Delete
              </button>
            </li>
          ))}
        </ul>
      )}
      <ConfirmDialog
        title="Delete this note?"
        action="Delete note"
        open={deleting !== undefined}
        onConfirm={() => deleting && remove.mutate(deleting)}
        onClose={() => setDeleting(undefined)}
      >
        It goes for every admin. This cannot be undone.
      </ConfirmDialog>
    </section>
  );
}
