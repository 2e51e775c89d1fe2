import type { IncomingMessage, ServerResponse } from 'node:http';
import { compress } from './compress.ts';
import type { FunctionHost } from './functions.ts';
import { HOST, listen } from './listen.ts';
import type { SiteHandler } from './static-site.ts';

export interface Routes {
  functions: FunctionHost;
  site: { serve: SiteHandler; rebuild: () => void };
  buildHookPath: string;
}

/** Stands in for Netlify. It takes its port at once, and answers 503 until it is given routes. */
export async function startHost(port: number) {
  let routes: Routes | undefined;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(`http://${request.headers.host ?? HOST}${request.url ?? '/'}`);
    if (!url) {
      response.writeHead(400).end();
    } else if (!routes) {
      response.writeHead(503, { 'Retry-After': '2', Refresh: '2' }).end('Starting...');
    } else if (request.method === 'POST' && url.pathname === routes.buildHookPath) {
      routes.site.rebuild();
      response.end();
    } else if (!routes.functions.handle(url.pathname, request, response)) {
      await routes.site.serve(url, request, response);
    }
  }

  const server = await listen(port, (request, response) => {
    compress(request, response, () => {
      answer(request, response).catch((error: unknown) => {
        console.error(error);
        response.destroy();
      });
    });
  });

  return { ...server, open: (ready: Routes) => void (routes = ready) };
}
