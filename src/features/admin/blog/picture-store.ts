import { StorageApiError } from '@supabase/storage-js';
import { queryOptions } from '@tanstack/react-query';
import { PICTURE_TYPES } from '../../../domain/blog/picture.ts';
import { downloadPicture, pictureBucket } from '../../../lib/picture-bucket.ts';
import { accessToken } from '../../../lib/session.ts';
import { queryClient } from '../queries.ts';
import { requireAdmin } from './post-store.ts';

/** A picture that this page can draw. Its address is a `blob:` one, since the bucket is private. */
export interface HeldPicture {
  file: Blob;
  address: string;
  width: number;
  height: number;
}

const bucket = async () =>
  pictureBucket(__SUPABASE_URL__, __SUPABASE_PUBLISHABLE_KEY__, await accessToken());

export async function hold(file: Blob): Promise<HeldPicture> {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  bitmap.close();
  return { file, address: URL.createObjectURL(file), width, height };
}

/** Null if it is missing or damaged. An upload never changes, so it is fetched once. */
export const pictureQuery = (name: string) =>
  queryOptions({
    queryKey: ['picture', name],
    async queryFn() {
      const file = await downloadPicture(await bucket(), name);
      if (file) return hold(file).catch(() => null);
      // Storage gives the same answer to one who may not see it.
      await requireAdmin();
      return null;
    },
    staleTime: 'static',
    gcTime: Infinity,
  });

/** Answers the name that it is stored under. */
export async function uploadPicture(picture: HeldPicture): Promise<string> {
  const name = `${crypto.randomUUID()}.${picture.file.type === PICTURE_TYPES.png ? 'png' : 'jpg'}`;
  // Otherwise hosted Supabase's CDN could repeat it to visitors for an hour after its post is withdrawn.
  const { error } = await (await bucket()).upload(name, picture.file, { cacheControl: '0' });
  if (error instanceof StorageApiError) await requireAdmin();
  if (error) throw error;
  queryClient.setQueryData(pictureQuery(name).queryKey, picture);
  return name;
}

/** Storage refuses for reasons that no connection mends, such as a spent quota. */
export function explainFailedUpload(error: Error): string {
  return error instanceof StorageApiError
    ? `The server did not take the picture. It said: ${error.message}`
    : 'We couldn’t upload the picture. Check your connection and try again.';
}
