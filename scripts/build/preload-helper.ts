// What a built page gets in place of Vite's helper for lazy imports, which would be a fifth of a static
// page's script. Most of that one waits for stylesheets, and Astro has put those in the page already.

const asked = new Set<string>();

/** Asks at once for all that a lazy module imports. The import itself reports any failure. */
export function __vitePreload<T>(load: () => Promise<T>, files: string[] = []): Promise<T> {
  for (const file of files.filter((one) => !asked.has(one))) {
    asked.add(file);
    const rel = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
    document.head.append(Object.assign(document.createElement('link'), { rel, href: `/${file}` }));
  }
  return load();
}
