// Node runs TypeScript itself, but not JSX, in which the PDF is written.
import { readFileSync } from 'node:fs';
import { createRequire, registerHooks } from 'node:module';

const require = createRequire(import.meta.url);

registerHooks({
  load(url, context, nextLoad) {
    const file = new URL(url);
    if (!file.pathname.endsWith('.tsx')) return nextLoad(url, context);

    /** @type {import('esbuild')} */
    const esbuild = require('esbuild');
    const source = readFileSync(file, 'utf8');
    const { code } = esbuild.transformSync(source, { loader: 'tsx', jsx: 'automatic' });
    return { format: 'module', source: code, shortCircuit: true };
  },
});
