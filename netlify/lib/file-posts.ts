import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { newestFirst, type Post } from '../../src/domain/blog/post.ts';
import { postSchema } from '../../src/lib/post-schema.ts';
import { Refusal } from './refusal.ts';

// This file sits directly in lib/ so that the path also holds from a bundle in functions/.
const FOLDER = fileURLToPath(new URL('../../src/content/blog', import.meta.url));

const FRONT_MATTER = /^\s*---([^]*?\n)---/;

/** Every MDX post, drafts included. They travel in the function's bundle, which is not public. */
export async function readFilePosts(folder = FOLDER): Promise<Post[]> {
  const files = (await readdir(folder)).filter((file) => /^[^.].*\.mdx$/.test(file));
  const posts = files.map(async (file) =>
    postIn(file, await readFile(path.join(folder, file), 'utf8')),
  );
  return (await Promise.all(posts)).sort(newestFirst);
}

function postIn(file: string, text: string): Post {
  try {
    // With dates as dates, as the build reads them.
    const fields: unknown = parse(FRONT_MATTER.exec(text)?.[1] ?? '', {
      customTags: ['timestamp'],
    });
    return { ...postSchema.parse(fields), slug: path.basename(file, '.mdx') };
  } catch {
    throw new Refusal(503, `The front matter of ${file} is not the YAML that a post needs.`);
  }
}
