import { MANIFEST_PATH, manifestSchema } from '../../src/domain/blog/site-manifest.ts';
import { isRecord } from '../../src/domain/is-record.ts';
import { functionRoutes } from '../local/functions.ts';

/** Long enough for a function's cold start. */
const TIMEOUT_MS = 30_000;
const MAKE_PUBLIC =
  'A new Netlify project can start private: set it to Public under Project configuration > General > Visitor access.';

/** Follows no redirect, so that a sign-in page's 200 is never taken for ours. */
export const ask = (url: string, method = 'GET') =>
  fetch(url, { method, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => undefined,
  );

export const jsonOf = (response?: Response): Promise<unknown> | undefined =>
  response?.ok ? response.json().catch(() => undefined) : undefined;

/** What to tell the owner of an answer that is not the site's own. */
function fault(url: string, response: Response | undefined): Error {
  if (!response) return new Error(`${url} did not answer.`);

  const { status, headers } = response;
  const target = headers.has('Location') ? URL.parse(headers.get('Location') ?? '', url) : null;
  if (target?.pathname === new URL(url).pathname && target.origin !== new URL(url).origin)
    return new Error(`${url} redirects to ${target.origin}. Set SITE_URL to that.`);
  if (target)
    return new Error(
      `${url} redirects to ${target.origin}${target.pathname}, which may be a sign-in. ${MAKE_PUBLIC}`,
    );
  if (status === 401 || status === 403)
    return new Error(`${url} answered ${status}, so visitors are kept out. ${MAKE_PUBLIC}`);
  if (response.ok)
    return new Error(
      `${url} answered with a page that is not this site's, such as a sign-in. Check SITE_URL. ${MAKE_PUBLIC}`,
    );
  return new Error(`${url} answered ${status}.`);
}

async function checkPages(siteUrl: string): Promise<void> {
  const response = await ask(siteUrl + MANIFEST_PATH);
  if (!manifestSchema.safeParse(await jsonOf(response)).success)
    throw fault(siteUrl + MANIFEST_PATH, response);
}

/** OPTIONS runs no handler, and only our functions answer it with their own methods and headers. */
async function checkRoutes(apiBase: string): Promise<number> {
  const routes = await functionRoutes();
  const failures: string[] = [];
  for (const route of routes) {
    const response = await ask(apiBase + route, 'OPTIONS');
    const isOurs =
      response?.headers.has('Allow') && response.headers.get('X-Robots-Tag') === 'noindex';
    if (response?.status !== 204 || !isOurs)
      failures.push(`${route} (${response?.status ?? 'no answer'})`);
  }
  if (failures.length === 0) return routes.length;
  throw new Error(
    `These routes did not answer as they should: ${failures.join(', ')}. Deploy this version, and read Netlify's function log.`,
  );
}

async function checkHealth(apiBase: string): Promise<void> {
  const url = `${apiBase}/api/health`;
  const response = await ask(url);
  const answer = await jsonOf(response);
  if (response?.status === 503)
    throw new Error(
      `${url} answered 503. Check Netlify's environment variables, and that the database is up.`,
    );
  if (!isRecord(answer) || answer.ok !== true) throw fault(url, response);
}

/** Asks the deployed site as a visitor would, with requests that change nothing. */
export async function checkSite(siteUrl: string, apiBase = siteUrl): Promise<string> {
  await checkPages(siteUrl);
  await checkHealth(apiBase);
  return `it is public, reaches the database, and answers all ${await checkRoutes(apiBase)} routes`;
}
