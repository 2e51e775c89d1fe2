import { resultOf } from '../../src/lib/query-result.ts';
import { database } from './database.ts';
import { inBatches } from './in-batches.ts';

/** Removes the files that a SQL function lists. Deleting their rows in SQL would leave the files. */
export function removeUnusedFiles(
  bucket: string,
  listedBy: 'unused_photos' | 'unused_blog_pictures',
): Promise<void> {
  return inBatches(async () => {
    const paths = await resultOf(database().rpc(listedBy));
    if (paths.length === 0) return false;
    const { data: removed, error } = await database().storage.from(bucket).remove(paths);
    if (error) throw error;
    // With none, another sweep is at work on the same files.
    return removed.length > 0;
  });
}
