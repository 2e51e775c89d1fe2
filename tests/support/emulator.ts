import { mkdtempSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { NetlifyDev } from '@netlify/dev';
import { inject, vi } from 'vitest';

// The emulator would bundle every function as it starts, and again for each request. It gets the
// bundles that the same bundler has already made.
vi.mock('@netlify/zip-it-and-ship-it', async (importOriginal) => ({
  ...(await importOriginal()),
  zipFunction: async (file) =>
    linkTo(inject('bundles').find(({ mainFile }) => mainFile === path.resolve(file))),
}));

/** The emulator writes a package.json beside the entry, which must not reach the shared bundle. */
function linkTo(bundle) {
  const folder = mkdtempSync(path.join(inject('runFolder'), 'emulated-'));
  symlinkSync(
    path.join(bundle.path, bundle.entryFilename),
    path.join(folder, bundle.entryFilename),
  );
  return { ...bundle, path: folder };
}

/** The parts that do not route, and would call Netlify's own services. */
const UNUSED = [
  'blobs',
  'database',
  'edgeFunctions',
  'environmentVariables',
  'geolocation',
  'images',
  'aiGateway',
];

/** Puts Netlify's emulator, over `dist` and the functions' bundles, at a backend's SITE_URL. */
export async function startEmulator({ netlify }) {
  const emulator = new NetlifyDev({
    ...Object.fromEntries(UNUSED.map((name) => [name, { enabled: false }])),
    serverAddress: netlify.url,
    skipGitignore: true,
  });
  await emulator.start();

  const listener = getRequestListener(
    async (request) => (await emulator.handle(request)) ?? new Response(null, { status: 404 }),
    { overrideGlobalObjects: false },
  );
  netlify.intercept = (request, response) => Boolean(listener(request, response));
  return emulator;
}
