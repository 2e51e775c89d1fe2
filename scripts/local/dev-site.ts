import { watch } from 'node:fs';
import { request as forward } from 'node:http';
import { dev } from 'astro';
import { register } from 'tsx/esm/api';
import type { FunctionHost } from './functions.ts';
import { freePort, HOST } from './listen.ts';
import type { SiteHandler } from './static-site.ts';

/** Astro sets up React's hot reload only on pages with an island. The home page's modal needs it too. */
const REFRESH_STAND_IN =
  'window.$RefreshReg$ ??= () => {}; window.$RefreshSig$ ??= () => (type) => type;';

/** Astro's dev server behind the local host, with the functions reloaded when their code changes. */
export async function startDevSite(functions: FunctionHost) {
  const port = await freePort();
  let refreshContent: (() => Promise<void> | undefined) | undefined;
  const astro = await dev({
    integrations: [
      {
        name: 'local-host',
        hooks: {
          'astro:config:setup': ({ injectScript }) => injectScript('head-inline', REFRESH_STAND_IN),
          'astro:server:setup': (options) => {
            refreshContent = () => options.refreshContent?.({});
          },
        },
      },
    ],
    server: { host: HOST, port },
    logLevel: 'warn',
    // The hot-reload socket goes straight to Astro.
    vite: { server: { ws: { clientPort: port } } },
  });

  let generation = 0;
  let debounce: NodeJS.Timeout | undefined;
  const reload = () => {
    const modules = register({ namespace: `functions-${++generation}` });
    functions.load((url) => modules.import(url, import.meta.url)).catch(console.error);
  };
  const watchers = ['netlify', 'src/domain', 'src/lib'].map((folder) =>
    watch(folder, { recursive: true }, () => {
      clearTimeout(debounce);
      debounce = setTimeout(reload, 100);
    }),
  );

  const serve: SiteHandler = (_, request, response) => {
    const { method, url, headers } = request;
    // As netlify.toml has it for a build.
    const path = url?.startsWith('/app/') ? '/app' : url;
    const upstream = forward({ host: HOST, port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(upstream.on('error', () => response.destroy()));
    return Promise.resolve();
  };

  return {
    serve,
    rebuild: () => void refreshContent?.()?.catch(console.error),
    close: async () => {
      for (const watcher of watchers) watcher.close();
      await astro.stop();
    },
  };
}
