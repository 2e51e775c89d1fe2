import { glob, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { islandsOf, withImports } from './module-graph.ts';

/** Names an island's modules in its page, which would otherwise find them one round trip at a time. */
export function preloadIslands(): AstroIntegration {
  return {
    name: 'preload-islands',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        for await (const file of glob('**/*.html', { cwd: folder })) {
          const page = path.join(folder, file);
          const html = await readFile(page, 'utf8');
          const modules = await withImports(folder, islandsOf(html));
          const links = modules.map(
            (name) => `<link rel="modulepreload" fetchpriority="low" href="/_astro/${name}">`,
          );
          if (links.length > 0)
            await writeFile(
              page,
              html.replace('</head>', () => `${links.join('')}</head>`),
            );
        }
      },
    },
  };
}
