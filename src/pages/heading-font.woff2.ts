import { readFile } from 'node:fs/promises';

const FONT = 'node_modules/@fontsource/newsreader/files/newsreader-latin-500-normal.woff2';

/** For the pages that functions write, which cannot know the build's hashed names. */
export async function GET() {
  return new Response(new Uint8Array(await readFile(FONT)));
}
