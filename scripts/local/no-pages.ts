import { MANIFEST_PATH, type SiteManifest } from '../../src/domain/blog/site-manifest.ts';
import type { Routes } from './host.ts';

const NOTHING_DEPLOYED: SiteManifest = { posts: {}, files: [], nextDue: null };

/** A site that was never built. It still has a manifest, which the sweep reads on every turn. */
export const NO_PAGES: Routes['site'] = {
  serve({ pathname }, _request, response) {
    if (pathname === MANIFEST_PATH) response.end(JSON.stringify(NOTHING_DEPLOYED));
    else response.writeHead(404).end('This site was started with --no-pages.');
    return Promise.resolve();
  },
  rebuild: () => undefined,
};
