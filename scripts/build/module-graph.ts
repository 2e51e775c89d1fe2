import { readFile } from 'node:fs/promises';
import path from 'node:path';

const PAGE_SCRIPT = /type="module" src="\/_astro\/([^"]+)"/g;
const ISLAND_ENTRY = /(?:component|renderer)-url="\/_astro\/([^"]+)"/g;
const STATIC_IMPORT = /(?:from|import)\s*"\.\/([^"]+)"/g;
const DYNAMIC_IMPORT = /import\(["`]\.\/([^"`]+)["`]\)/g;

const found = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, name = '']) => name);

export const islandsOf = (html: string) => found(html, ISLAND_ENTRY);

export const pageScriptsOf = (html: string) => found(html, PAGE_SCRIPT);

export const scriptsOf = (html: string) => [...islandsOf(html), ...pageScriptsOf(html)];

/** Built modules and all that they import. A lazy import counts only if `follows` says so. */
export async function withImports(
  folder: string,
  entries: string[],
  follows: (lazyModule: string) => boolean = () => false,
): Promise<string[]> {
  const modules = new Set(entries);
  // A set visits what is added while it is being walked.
  for (const name of modules) {
    const code = await readFile(path.join(folder, '_astro', name.replace(/\?.*/, '')), 'utf8');
    for (const imported of found(code, STATIC_IMPORT)) modules.add(imported);
    for (const imported of found(code, DYNAMIC_IMPORT).filter(follows)) modules.add(imported);
  }
  return [...modules];
}
