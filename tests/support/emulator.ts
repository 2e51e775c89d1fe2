import { getRequestListener } from '@hono/node-server';
import { NetlifyDev } from '@netlify/dev';
import pLimit from 'p-limit';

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

  // It bundles a function afresh for each request, into a folder that it then deletes.
  const inTurn = pLimit(1);
  const handle = (request) =>
    request.url.includes('/api/')
      ? inTurn(() => emulator.handle(request))
      : emulator.handle(request);
  const listener = getRequestListener(
    async (request) => (await handle(request)) ?? new Response(null, { status: 404 }),
    { overrideGlobalObjects: false },
  );
  netlify.intercept = (request, response) => Boolean(listener(request, response));
  return emulator;
}
