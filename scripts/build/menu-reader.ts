import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { AstroIntegration } from 'astro';
import { LANGUAGES } from '../../src/menu-reader/formats/scan/recogniser.ts';
import { languageFile, packageFile } from '../reader-files.ts';

const WORKER = 'src/trainer/screens/import/worker/menu-reader.ts';
const PDF_PARTS = ['cmaps/*', 'standard_fonts/*', 'wasm/{jbig2,openjpeg}.wasm', 'wasm/LICENSE_*'];

/** Each file's published name, and where it is installed. Both libraries would go to a CDN for them. */
function readerFiles(): Map<string, string> {
  const pdfjs = packageFile('pdfjs-dist', '.');
  const tesseract = [
    packageFile('tesseract.js', 'dist/worker.min.js'),
    packageFile('tesseract.js-core', 'tesseract-core-simd-lstm.wasm.js'),
    packageFile('tesseract.js-core', 'LICENSE'),
    ...LANGUAGES.map(languageFile),
  ];
  return new Map([
    ...globSync(PDF_PARTS, { cwd: pdfjs })
      .sort()
      .map((part) => [part.replaceAll(path.sep, '/'), path.join(pdfjs, part)] as const),
    ...tesseract.map((file) => [`tesseract/${path.basename(file)}`, file] as const),
  ]);
}

/** Builds the worker that reads menus, and publishes what its libraries fetch. */
export function menuReader(): AstroIntegration {
  const files = readerFiles();
  const digests = [...files].map(([name, file]) => name + hash('sha256', readFileSync(file)));
  const folder = `/_astro/reader-${hash('sha256', digests.join()).slice(0, 8)}`;
  return {
    name: 'menu-reader',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({
          vite: {
            define: { __READER_FILES__: JSON.stringify(folder) },
            // Only a module can load each library when it is needed.
            worker: { format: 'es' },
            // A library that the dev server finds late makes it reload the page.
            optimizeDeps: { entries: [WORKER] },
          },
        });
      },
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(folder, (request, response, next) => {
          const file = files.get(request.url?.slice(1) ?? '');
          if (!file) return next();
          if (file.endsWith('.js')) response.setHeader('Content-Type', 'text/javascript');
          response.end(readFileSync(file));
        });
      },
      'astro:build:done': async ({ dir }) => {
        for (const [name, file] of files) await cp(file, new URL(`.${folder}/${name}`, dir));
      },
    },
  };
}
