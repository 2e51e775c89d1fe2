import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { APIContext } from 'astro';
import { publicPosts } from '../../../features/blog/public-posts.ts';

export async function getStaticPaths() {
  const copies = (await publicPosts()).flatMap(({ post }) => post.row?.pictures.flat() ?? []);
  // Several posts may show one picture.
  const files = new Map(copies.map(({ address, file }) => [path.basename(address), file]));
  return [...files].map(([file, cached]) => ({ params: { file }, props: { cached } }));
}

export async function GET({ props }: APIContext<{ cached: string }>): Promise<Response> {
  return new Response(await readFile(props.cached), { headers: { 'Content-Type': 'image/webp' } });
}
