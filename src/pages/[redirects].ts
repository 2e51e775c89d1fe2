// Writes Netlify's `_redirects`. Astro skips a page whose own name starts with an underscore.
import { renameRedirects } from '../features/blog/deployed-posts.ts';

export function getStaticPaths() {
  return [{ params: { redirects: '_redirects' } }];
}

export async function GET(): Promise<Response> {
  return new Response((await renameRedirects()).map((rule) => `${rule}\n`).join(''));
}
