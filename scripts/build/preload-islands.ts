import { glob, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { islandsOf, pageScriptsOf, withImports } from './module-graph.ts';

const SCREEN_TEMPLATE = /<template data-code-of="([^"]+)"[^>]*>/g;

const linksTo = (modules: string[], priority = 'low') =>
  modules
    .map((name) => `<link rel="modulepreload" fetchpriority="${priority}" href="/_astro/${name}">`)
    .join('');

async function withPreloads(folder: string, html: string): Promise<string> {
  const modules = await withImports(folder, islandsOf(html));
  // What the page's own scripts need goes first: they start requests that should not wait for React.
  const needed = await withImports(folder, pageScriptsOf(html));
  const first = modules.filter((name) => needed.includes(name));
  const rest = modules.filter((name) => !needed.includes(name));
  let page = html.replace('</head>', () => `${linksTo(first, 'high')}${linksTo(rest)}</head>`);

  // A lazy screen's links wait in a template, for the page to use at the addresses that need them.
  for (const [tag, screen] of html.matchAll(SCREEN_TEMPLATE)) {
    const built = await readdir(path.join(folder, '_astro'));
    const entries = built.filter((name) => name.startsWith(`${screen}.`) && name.endsWith('.js'));
    if (entries.length === 0) throw new Error(`The build holds no code named ${screen}.`);
    const own = (await withImports(folder, entries)).filter((name) => !modules.includes(name));
    page = page.replace(tag, () => tag + linksTo(own));
  }
  return page;
}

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
          const preloading = await withPreloads(folder, html);
          if (preloading !== html) await writeFile(page, preloading);
        }
      },
    },
  };
}
