import type { Context } from '@netlify/functions';
import { SetupError } from '../../src/lib/read-settings.ts';
import { StoreError } from '../../src/lib/query-result.ts';
import { describeError, log } from './log.ts';
import { refusalPage, wantsPage, type Explain } from './refusal-page.ts';
import { Refusal } from './refusal.ts';
import { settings } from './settings.ts';

/** The part of Netlify's context that functions may use, and that the local host supplies. */
export type FunctionContext = Pick<Context, 'ip' | 'waitUntil'>;

export type Handler = (request: Request, context: FunctionContext) => Promise<Response>;

// The headers in netlify.toml do not reach a function's response.
const STANDARD_HEADERS = {
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
};

/**
 * Routes by method, and turns whatever is thrown into a JSON refusal. A route that people open
 * from a link passes `explain`, and a browser then gets the refusal as a page.
 */
export function endpoint(methods: { GET?: Handler; POST?: Handler }, explain?: Explain): Handler {
  const allowed = Object.keys(methods).join(', ');

  async function route(request: Request, context: FunctionContext): Promise<Response> {
    const { method } = request;
    if (methods.GET && (method === 'GET' || method === 'HEAD'))
      return methods.GET(request, context);
    if (methods.POST && method === 'POST') return methods.POST(request, context);
    if (method === 'OPTIONS') return preflight(allowed);
    throw new Refusal(405, 'Method not allowed.', { headers: { Allow: allowed } });
  }

  return async (request, context) => {
    const headers: Record<string, string> = { ...STANDARD_HEADERS };
    let siteOrigin = '';
    let response: Response;
    try {
      siteOrigin = new URL(settings().SITE_URL).origin;
      // With PUBLIC_API_BASE set, the site calls these functions from another origin.
      headers['Access-Control-Allow-Origin'] = siteOrigin;
      headers['Access-Control-Expose-Headers'] = 'Retry-After';
      response = await route(request, context);
    } catch (error) {
      const refusal = refusalFor(error, request);
      response =
        explain && wantsPage(request)
          ? refusalPage(refusal, explain(refusal, new URL(request.url)), siteOrigin)
          : refusal.toResponse();
    }
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    return response;
  };
}

function preflight(allowed: string): Response {
  const headers = {
    Allow: allowed,
    'Access-Control-Allow-Methods': allowed,
    'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  };
  return new Response(null, { status: 204, headers });
}

function refusalFor(error: unknown, request: Request): Refusal {
  if (error instanceof Refusal) return error;

  log('error', 'request failed', { path: new URL(request.url).pathname, ...describeError(error) });
  return error instanceof StoreError || error instanceof SetupError
    ? new Refusal(503, 'The service is unavailable. Please try again shortly.')
    : new Refusal(500, 'Something went wrong on our side.');
}
