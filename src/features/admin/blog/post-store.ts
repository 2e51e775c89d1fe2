import type { PostgrestSingleResponse } from '@supabase/supabase-js';
import { queryOptions } from '@tanstack/react-query';
import type * as z from 'zod/mini';
import { publishTime, type postFormSchema } from '../../../domain/blog/post-form.ts';
import type { Post } from '../../../domain/blog/post.ts';
import { dayOf } from '../../../domain/dates.ts';
import type { Tables } from '../../../lib/database-types.ts';
import { resultOf, StoreError } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import { callAdminApi, queryClient } from '../queries.ts';

export type PostRow = Tables<'blog_posts'>;
export type PostValues = z.infer<typeof postFormSchema>;

export type SaveOutcome =
  | { is: 'saved' | 'changed-meanwhile' | 'maybe-another'; row: PostRow }
  | { is: 'deleted-meanwhile' | 'slug-taken' };

const UNIQUE_VIOLATION = '23505';
const posts = () => supabase.from('blog_posts');

/** The MDX posts, which change only with a deploy. */
export const filePostsQuery = queryOptions({
  queryKey: ['file-posts'],
  queryFn: async () => ((await callAdminApi('posts')) as { posts: Post[] }).posts,
  staleTime: 60_000,
});

/** Row-level security hides a row without an error, so finding none is checked against access. */
export async function fetchPost(id: string): Promise<PostRow | null> {
  const row = /^[\da-f-]{36}$/.test(id)
    ? await resultOf(posts().select().eq('id', id).maybeSingle())
    : null;
  if (!row) await requireAdmin();
  return row;
}

export async function requireAdmin(): Promise<void> {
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

/** The row that a save is for, and the revision of it that the text began from. */
export type Target = Pick<PostRow, 'id' | 'revision'>;

/**
 * A new post brings its own id and first revision, so a save whose reply was lost can be made again:
 * it finds the row that the earlier try left, and carries on from there.
 */
export async function savePost(
  values: PostValues,
  target: Target,
  stored?: PostRow,
): Promise<SaveOutcome> {
  const files = await queryClient.query(filePostsQuery);
  if (files.some(({ slug }) => slug === values.slug)) return { is: 'slug-taken' };
  if (stored) return update(values, target, stored);

  const created = await written(
    posts()
      .insert({ ...columnsOf(values), ...target })
      .select(),
  );
  if (created?.is === 'saved') return created;

  const row = await fetchPost(target.id);
  if (!row) return { is: 'slug-taken' };
  // With neither left as it was, the form may by now hold a second post.
  if (row.slug !== values.slug && row.body !== values.body) return { is: 'maybe-another', row };
  return update(values, target, row);
}

/** Changes only the revision that the edit began from, so that nobody's work is overwritten unseen. */
async function update(values: PostValues, target: Target, stored: PostRow): Promise<SaveOutcome> {
  const updated = await written(posts().update(columnsOf(values, stored)).match(target).select());
  if (updated) return updated;

  const row = await fetchPost(target.id);
  if (!row) return { is: 'deleted-meanwhile' };
  return { is: holds(row, values) ? 'saved' : 'changed-meanwhile', row };
}

async function written(
  write: PromiseLike<PostgrestSingleResponse<PostRow[]>>,
): Promise<SaveOutcome | undefined> {
  const { data, error } = await write;
  if (error?.code === UNIQUE_VIOLATION) return { is: 'slug-taken' };
  if (error) throw new StoreError(error);
  return data[0] && { is: 'saved', row: data[0] };
}

/** Whether the row already says all this, as it does after a save whose reply was lost. */
function holds(row: PostRow, values: PostValues): boolean {
  const now = Date.now();
  // No date means now, which a row that waits for noon today does not say.
  if (!values.publishDate && toEpochMs(row.publish_date) > now) return false;
  const publishDate = values.publishDate || dayOf(now);
  return Object.entries(columnsOf({ ...values, publishDate }, row)).every(
    ([name, value]) => JSON.stringify(row[name as keyof PostRow]) === JSON.stringify(value),
  );
}

/** Resolves with false, and deletes nothing, if the post has changed since it was listed. */
export async function deletePost({ id, revision }: Target): Promise<boolean> {
  const deleted = await resultOf(
    posts().delete().eq('id', id).eq('revision', revision).select('id'),
  );
  return deleted.length > 0 || (await fetchPost(id)) === null;
}
