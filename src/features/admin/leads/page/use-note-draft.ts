import { useState } from 'react';
import * as z from 'zod/mini';
import { tabStore } from '../../../../lib/browser-storage.ts';
import { storageKeys } from '../../../../lib/storage-keys.ts';

const draftSchema = z.object({ id: z.guid(), text: z.string() });

export type NoteDraft = z.infer<typeof draftSchema>;

const keyOf = storageKeys.unsavedNote;

const draftOf = (text: string): NoteDraft => ({ id: crypto.randomUUID(), text });
const storedDraft = (leadId: string) => z.safeParse(draftSchema, tabStore.read(keyOf(leadId))).data;

export const forgetNoteDraft = (leadId: string) => tabStore.remove(keyOf(leadId));

/**
 * A note that is being written, which outlasts a reload or a sign-in. Its id lasts until the next
 * edit, so saving the same text again adds no twin, and new text never passes for a repeat.
 */
export function useNoteDraft(leadId: string) {
  const [draft, setDraft] = useState(() => storedDraft(leadId) ?? draftOf(''));

  function type(text: string): void {
    const next = draftOf(text);
    setDraft(next);
    if (text) tabStore.write(keyOf(leadId), next);
    else forgetNoteDraft(leadId);
  }

  /** Text that was typed while the save was under way stays. */
  function settle(saved: NoteDraft): void {
    if (storedDraft(leadId)?.id === saved.id) forgetNoteDraft(leadId);
    setDraft((current) => (current.id === saved.id ? draftOf('') : current));
  }

  return { draft, type, settle };
}
