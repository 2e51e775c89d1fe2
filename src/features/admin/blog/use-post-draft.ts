import { useState } from 'react';
import * as z from 'zod/mini';
import {
  postFieldsSchema,
  slugFromTitle,
  wouldBackdate,
  type PostFields,
} from '../../../domain/blog/post-form.ts';
import { dayOf } from '../../../domain/dates.ts';
import { deviceStore, tabStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import { site } from '../../../site.ts';
import type { PostRow, Target } from './post-store.ts';

const draftSchema = z.object({
  fields: postFieldsSchema,
  slugFollowsTitle: z.boolean(),
  /** The revision that the edit began from. */
  revision: z.string(),
  /** A new post has one from the first try at creating it. */
  rowId: z.optional(z.string()),
  isDateChosen: z.optional(z.boolean()),
});

type Draft = z.infer<typeof draftSchema>;

export function fieldsOf(row: PostRow | undefined): PostFields {
  return {
    title: row?.title ?? '',
    slug: row?.slug ?? '',
    author: row?.author ?? `The ${site.name} team`,
    publishDate: dayOf(row ? toEpochMs(row.publish_date) : Date.now()),
    description: row?.description ?? '',
    excerpt: row?.excerpt ?? '',
    body: row?.body ?? '',
    tags: row?.tags.join(', ') ?? '',
    status: row?.status === 'published' ? 'published' : 'draft',
  };
}

function freshDraft(row: PostRow | undefined): Draft {
  return {
    fields: fieldsOf(row),
    slugFollowsTitle: !row,
    revision: row?.revision ?? '',
    rowId: row?.id,
  };
}

function readUnsaved(id: string): Draft | undefined {
  const key = storageKeys.unsavedPost(id);
  return z.safeParse(draftSchema, tabStore.read(key) ?? deviceStore.read(key)).data;
}

export const isSameText = (a?: PostFields, b?: PostFields) =>
  JSON.stringify(a) === JSON.stringify(b);

export const hasUnsavedText = (id: string) => readUnsaved(id) !== undefined;

/**
 * The editor's text, which outlasts a reload or a sign-in. Each tab keeps its own copy, and the
 * device keeps the latest in case the tab is closed.
 */
export function usePostDraft(id: string, row: PostRow | undefined) {
  const key = storageKeys.unsavedPost(id);
  const [draft, setDraft] = useState(() => readUnsaved(id) ?? freshDraft(row));
  const [wasRestored, setWasRestored] = useState(() => hasUnsavedText(id));
  const [isUnsaved, setUnsaved] = useState(wasRestored);
  const [today, setToday] = useState(() => dayOf(Date.now()));
  const isDateOld = !draft.isDateChosen && wouldBackdate(draft.fields, row?.status, today);

  function keep(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    setDraft(next);
    setUnsaved(true);
    // The editor may have lain open for days.
    setToday(dayOf(Date.now()));
    for (const store of [tabStore, deviceStore]) store.write(key, next);
  }

  function change(name: keyof PostFields, value: string): void {
    // Emptying the slug hands it back to the title.
    const slugFollowsTitle = name === 'slug' ? value === '' : draft.slugFollowsTitle;
    const fields = { ...draft.fields, [name]: value };
    if (name === 'title' && slugFollowsTitle) fields.slug = slugFromTitle(value);
    keep({ fields, slugFollowsTitle, isDateChosen: draft.isDateChosen || name === 'publishDate' });
  }

  /** Makes the text an edit of this row. */
  function aimAt({ id, revision }: Target): Target {
    keep({ rowId: id, revision });
    return { id, revision };
  }

  const aimAtNewPost = () => aimAt({ id: crypto.randomUUID(), revision: crypto.randomUUID() });

  /** Where to save. A new post's place is kept before the first try, since its reply may be lost. */
  function target(): Target {
    // A deleted post comes back as a new one: the site may still hold its old id and revision.
    const rowId = row?.id ?? (draft.rowId === id ? undefined : draft.rowId);
    return rowId ? { id: rowId, revision: draft.revision } : aimAtNewPost();
  }

  /** Drops the unsaved text, and starts again from this row or from nothing. */
  function discard(from?: PostRow): void {
    tabStore.remove(key);
    // The device's copy may by now be another tab's text.
    if (isSameText(readUnsaved(id)?.fields, draft.fields)) deviceStore.remove(key);
    setDraft(freshDraft(from));
    setWasRestored(false);
    setUnsaved(false);
  }

  return {
    fields: isDateOld ? { ...draft.fields, publishDate: '' } : draft.fields,
    /** The draft's own date, while the form leaves it out so that the post is not backdated. */
    oldDate: isDateOld ? draft.fields.publishDate : undefined,
    slugFollowsTitle: draft.slugFollowsTitle,
    wasRestored,
    isUnsaved,
    change,
    target,
    aimAt,
    aimAtNewPost,
    discard,
  };
}
