// The client that supabase-js carries is left out of built pages.
import { StorageApiError, StorageClient } from '@supabase/storage-js';
import { PICTURE_BUCKET } from '../domain/blog/picture.ts';

const TIMEOUT_MS = 120_000;

const patientFetch: typeof fetch = (input, init) =>
  // A browser's own cache would keep a draft's picture past a sign-out.
  fetch(input, { ...init, cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });

/** The blog's pictures, as a visitor sees them unless an admin's token is given. */
export function pictureBucket(supabaseUrl: string, publishableKey: string, token = publishableKey) {
  const headers = { apikey: publishableKey, Authorization: `Bearer ${token}` };
  return new StorageClient(`${supabaseUrl}/storage/v1`, headers, patientFetch).from(PICTURE_BUCKET);
}

export type PictureBucket = ReturnType<typeof pictureBucket>;

/** Nothing if Storage says that it has no such file. Any other failure is thrown. */
export async function downloadPicture(
  bucket: PictureBucket,
  name: string,
): Promise<Blob | undefined> {
  const { data, error } = await bucket.download(name);
  // A 404 alone could be a missing bucket, or a proxy's page.
  if (error instanceof StorageApiError && /^Object not found/.test(error.message)) return undefined;
  if (error) throw error;
  return data;
}
