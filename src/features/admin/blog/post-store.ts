import type * as z from 'zod/mini';
import { publishTime, type postFormSchema } from '../../../domain/blog/post-form.ts';
import type { Tables } from '../../../lib/database-types.ts';
import { resultOf, StoreError } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { toEpochMs } from '../../../lib/timestamp.ts';

export type PostRow = Tables<'blog_posts'>;
export type PostValues = z.infer<typeof postFormSchema>;

export type SaveOutcome =
  { is: 'saved' | 'changed-meanwhile'; row: PostRow } | { is: 'deleted-meanwhile' | 'slug-taken' };

const UNIQUE_VIOLATION = '23505';
const posts = () => supabase.from('blog_posts');

/** Row-level security hides a row without an error, so finding none is checked against access. */
export async function fetchPost(id: string): Promise<PostRow | null> {
  const row = /^[\da-f-]{36}$/.test(id)
    ? await resultOf(posts().select().eq('id', id).maybeSingle())
    : null;
  if (!row) await requireAdmin();
  return row;
}

async function requireAdmin(): Promise<void> {
  if (!(await resultOf(supabase.rpc('is_admin'))))
    throw new StoreError({ code: '42501', message: 'No access' });
}

function columnsOf({ publishDate, excerpt, ...values }: PostValues, stored?: PostRow) {
  const time = publishTime(publishDate, stored && toEpochMs(stored.publish_date));
  // Postgres reads 'now' by its own clock, which is the one that decides what is public.
  const publishAt = typeof time === 'number' ? new Date(time).toISOString() : time;
  return {
    ...values,
    excerpt: excerpt || null,
    ...(publishAt !== 'unchanged' && { publish_date: publishAt }),
  };
}

/** Updates only the revision that the edit began from, so that nobody's work is overwritten unseen. */
export async function savePost(
  values: PostValues,
  edit?: { stored: PostRow; revision: string },
): Promise<SaveOutcome> {
  const columns = columnsOf(values, edit?.stored);
  const write = edit
    ? posts().update(columns).eq('id', edit.stored.id).eq('revision', edit.revision)
    : posts().insert(columns);

  const { data, error } = await write.select();
  if (error?.code === UNIQUE_VIOLATION) return { is: 'slug-taken' };
  if (error) throw new StoreError(error);
  if (data[0]) return { is: 'saved', row: data[0] };

  await requireAdmin();
  const row = edit && (await fetchPost(edit.stored.id));
  return row ? { is: 'changed-meanwhile', row } : { is: 'deleted-meanwhile' };
}

/** Resolves with false, and deletes nothing, if the post has changed since it was listed. */
export async function deletePost({
  id,
  revision,
}: Pick<PostRow, 'id' | 'revision'>): Promise<boolean> {
  const deleted = await resultOf(
    posts().delete().eq('id', id).eq('revision', revision).select('id'),
  );
  return deleted.length > 0 || (await fetchPost(id)) === null;
}
