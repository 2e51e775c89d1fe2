import type { SupabaseClient } from '@supabase/supabase-js';
import { PICTURE_BUCKET, PICTURE_LIMITS, PICTURE_TYPES } from '../../src/domain/blog/picture.ts';
import { PHOTO_BUCKET, PHOTO_LIMITS, PHOTO_TYPE } from '../../src/domain/menu/photo-limits.ts';

type Storage = SupabaseClient['storage'];

const BUCKETS = [
  { id: PHOTO_BUCKET, types: [PHOTO_TYPE], size: PHOTO_LIMITS.storedSize, doc: 'photos' },
  {
    id: PICTURE_BUCKET,
    types: Object.values(PICTURE_TYPES),
    size: PICTURE_LIMITS.storedSize,
    doc: 'editing',
  },
];

/** The dashboard can change in two clicks what the migrations set. */
export async function checkPhotoBucket(storage: Storage): Promise<string> {
  const findings = [];
  for (const { id, types, size, doc } of BUCKETS) {
    const name = `The bucket "${id}"`;
    const { data: bucket, error } = await storage.getBucket(id);
    if (error) throw new Error(`${name} cannot be read (${error.message}). See docs/${doc}.md.`);
    if (bucket.public) throw new Error(`${name} is public. Make it private at once.`);

    const limits = `${types.join(' or ')} of up to ${size} bytes`;
    const hasLimits =
      Number(bucket.file_size_limit) === size &&
      bucket.allowed_mime_types?.toSorted().join() === types.toSorted().join();
    if (!hasLimits) throw new Error(`${name} should take only ${limits}.`);
    findings.push(`"${id}" is private, and takes only ${limits}`);
  }
  return findings.join('; ');
}
