export { day, postSchema } from '../../lib/post-schema.ts';
