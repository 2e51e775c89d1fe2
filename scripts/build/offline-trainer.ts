import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { generateSW } from 'workbox-build';
import { scriptsOf, withImports } from './module-graph.ts';

/** A manager's screens change the database, so they are of no use without a connection. */
const NEEDS_CONNECTION = /^manage-screens\./;

/** Writes the service worker that keeps the trainer's page and code on a phone. It caches no data. */
export function offlineTrainer(): AstroIntegration {
  return {
    name: 'offline-trainer',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        const page = await readFile(path.join(folder, 'app.html'), 'utf8');
        const modules = await withImports(
          folder,
          scriptsOf(page),
          (name) => !NEEDS_CONNECTION.test(name),
        );

        const { warnings } = await generateSW({
          swDest: path.join(folder, 'app-worker.js'),
          globDirectory: folder,
          globPatterns: ['favicon.svg', '_astro/newsreader-latin-500*.woff2'],
          additionalManifestEntries: [
            { url: '/app', revision: createHash('sha256').update(page).digest('hex') },
            ...modules.map((name) => ({ url: `/_astro/${name}`, revision: null })),
          ],
          navigateFallback: '/app',
          navigateFallbackAllowlist: [/^\/app(?:[/?]|$)/],
          skipWaiting: true,
          clientsClaim: true,
          inlineWorkboxRuntime: true,
          sourcemap: false,
          mode: 'production',
        });
        if (warnings.length > 0) throw new Error(warnings.join('\n'));
      },
    },
  };
}
