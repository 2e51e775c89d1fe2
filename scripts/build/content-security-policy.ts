import { createHash } from 'node:crypto';
import { appendFile, glob, readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

const INLINE_SCRIPT = /<script(?: type="module")?>(.*?)<\/script>/gs;

/**
 * Writes one policy for every path to `_headers`, allowing the build's inline scripts by hash.
 * Astro's own policy is a meta tag or a header for each page, and would not cover a 404.
 */
export function contentSecurityPolicy(services: (string | undefined)[]): AstroIntegration {
  return {
    name: 'content-security-policy',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const folder = fileURLToPath(dir);
        const origins = services.flatMap((address) => (address ? [new URL(address).origin] : []));
        const policy = [
          "default-src 'self'",
          // The menu reader compiles WebAssembly. This allows no eval of text.
          ["script-src 'self' 'wasm-unsafe-eval'", ...(await inlineScriptHashes(folder))].join(' '),
          "style-src 'self' 'unsafe-inline'",
          "img-src 'self' data: blob:",
          ["connect-src 'self'", ...origins].join(' '),
          "object-src 'none'",
          "base-uri 'none'",
          "form-action 'self'",
          "frame-ancestors 'none'",
        ];
        await appendFile(
          path.join(folder, '_headers'),
          `/*\n  Content-Security-Policy: ${policy.join('; ')}\n`,
        );
      },
    },
  };
}

async function inlineScriptHashes(folder: string): Promise<string[]> {
  const scripts = new Set<string>();
  for await (const page of glob('**/*.html', { cwd: folder })) {
    const html = await readFile(path.join(folder, page), 'utf8');
    for (const [, script = ''] of html.matchAll(INLINE_SCRIPT)) scripts.add(script);
  }
  return [...scripts]
    .map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`)
    .sort();
}
