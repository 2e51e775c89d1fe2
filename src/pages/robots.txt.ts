import type { APIContext } from 'astro';

// Private pages are not listed here: that would publish the admin's address, and a crawler that may
// not fetch a page never sees its noindex.
export function GET({ site }: APIContext): Response {
  return new Response(
    `User-agent: *\nAllow: /\n\nSitemap: ${new URL('/sitemap-index.xml', site).href}\n`,
  );
}
