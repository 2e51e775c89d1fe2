import { PHOTO_BUCKET } from '../../src/domain/menu/photo-limits.ts';
import { removeUnusedFiles } from './unused-files.ts';

/** Removes the files that no item shows. */
export const removeUnusedPhotos = () => removeUnusedFiles(PHOTO_BUCKET, 'unused_photos');
