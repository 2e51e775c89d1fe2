import { PICTURE_BUCKET } from '../../src/domain/blog/picture.ts';
import { removeUnusedFiles } from './unused-files.ts';

/** Removes the uploads that no post has had for 30 days. */
export const removeUnusedPictures = () => removeUnusedFiles(PICTURE_BUCKET, 'unused_blog_pictures');
