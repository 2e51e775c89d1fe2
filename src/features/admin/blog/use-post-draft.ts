import { useState } from 'react';
import * as z from 'zod/mini';
import {
  postFieldsSchema,
  slugFromTitle,
  type PostFields,
} from '../../../domain/blog/post-form.ts';
import { dayOf } from '../../../domain/dates.ts';
import { deviceStore, tabStore } from '../../../lib/browser-storage.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { toEpochMs } from '../../../lib/timestamp.ts';
import { site } from '../../../site.ts';
import type { PostRow } from './post-store.ts';

const draftSchema = z.object({
  fields: postFieldsSchema,
  slugFollowsTitle: z.boolean(),
  /** The revision that the edit began from. */
  revision: z.string(),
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
  return { fields: fieldsOf(row), slugFollowsTitle: !row, revision: row?.revision ?? '' };
}

function readUnsaved(id: string): Draft | undefined {
  const key = storageKeys.unsavedPost(id);
  return z.safeParse(draftSchema, tabStore.read(key) ?? deviceStore.read(key)).data;
}

export const hasUnsavedText = (id: string) => readUnsaved(id) !== undefined;

/**
 * The editor's text, which outlasts a reload or a sign-in. Each tab keeps its own copy, and the
 * device keeps the latest in case the tab is closed.
 */
export function usePostDraft(id: string, row: PostRow | undefined) {
  const key = storageKeys.unsavedPost(id);
  const [draft, setDraft] = useState(() => readUnsaved(id) ?? freshDraft(row));
  const [wasRestored, setWasRestored] = useState(() => hasUnsavedText(id));

  function change(name: keyof PostFields, value: string): void {
    // Emptying the slug hands it back to the title.
    const slugFollowsTitle = name === 'slug' ? value === '' : draft.slugFollowsTitle;
    const fields = { ...draft.fields, [name]: value };
    if (name === 'title' && slugFollowsTitle) fields.slug = slugFromTitle(value);

    const next = { ...draft, fields, slugFollowsTitle };
    setDraft(next);
    for (const store of [tabStore, deviceStore]) store.write(key, next);
  }

  /** Drops the unsaved text, and starts again from this row or from nothing. */
  function discard(from?: PostRow): void {
    tabStore.remove(key);
    // The device's copy may by now be another tab's text.
    if (JSON.stringify(readUnsaved(id)) === JSON.stringify(draft)) deviceStore.remove(key);
    setDraft(freshDraft(from));
    setWasRestored(false);
  }

  return { ...draft, wasRestored, change, discard };
}
