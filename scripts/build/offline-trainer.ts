import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import { scriptsOf, withImports } from './module-graph.ts';

/** A manager's screens change the database, so they are of no use without a connection. */
const NEEDS_CONNECTION = /^(manage-screens|words-\w+-manager)\./;
const HEADING_FONT = 'newsreader-latin-500*.woff2';

/** A file whose name holds a digest of its bytes needs no revision. */
async function offlineFiles(folder: string) {
  const read = (file: string) => readFileSync(path.join(folder, file), 'utf8');
  const page = read('app.html');
  const modules = await withImports(
    folder,
    scriptsOf(page),
    (name) => !NEEDS_CONNECTION.test(name),
  );
  const fonts = globSync(HEADING_FONT, { cwd: path.join(folder, '_astro') });
  if (fonts.length === 0) throw new Error(`The build holds no ${HEADING_FONT}.`);

  return [
    { url: '/app', revision: hash('sha256', page) },
    { url: '/favicon.svg', revision: hash('sha256', read('favicon.svg')) },
    ...[...fonts, ...modules].map((name) => ({ url: `/_astro/${name}`, revision: null })),
  ];
}

/** Bundles the trainer's service worker with the list of files that it keeps. */
export function offlineTrainer(): AstroIntegration {
  return {
    name: 'offline-trainer',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        await build({
          entryPoints: ['src/trainer/app-worker.ts'],
          outdir: folder,
          bundle: true,
          minify: true,
          target: 'es2020',
          define: {
            __OFFLINE_FILES__: JSON.stringify(await offlineFiles(folder)),
            'process.env.NODE_ENV': '"production"',
          },
        });
      },
    },
  };
}
