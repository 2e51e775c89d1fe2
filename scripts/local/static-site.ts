import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { parseAllHeaders, type Header } from '@netlify/headers-parser';
import { RedirectsHandler } from '@netlify/redirects';
import sirv from 'sirv';

export type SiteHandler = (
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
) => Promise<void>;

const CONFIG = path.resolve('netlify.toml');
/** Netlify reads these and does not serve them. */
const RULE_FILES = /^\/_(headers|redirects)\/*$/i;

/** Serves a build as Netlify does: forced rules, then files, then other rules, then 404.html. */
export async function serveBuild(folder: string): Promise<SiteHandler> {
  const headerRules = await readHeaderRules(folder);
  const redirects = new RedirectsHandler({
    configPath: CONFIG,
    configRedirects: [],
    projectDir: folder,
    publicDir: folder,
    jwtRoleClaim: '',
    jwtSecret: '',
  });
  const files = sirv(folder, { etag: true, extensions: ['html'] });

  function sendPage(response: ServerResponse, status: number, pathname: string): void {
    const file = [pathname, `${pathname}.html`, '404.html']
      .map((candidate) => path.join(folder, candidate))
      .find((candidate) => candidate.endsWith('.html') && existsSync(candidate));
    response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' });
    response.end(file && readFileSync(file));
  }

  return async (url, request, response) => {
    response.setHeader('Cache-Control', 'public, max-age=0, must-revalidate');
    for (const { values } of headerRules.filter(({ forRegExp }) => forRegExp.test(url.pathname))) {
      for (const [name, value] of Object.entries(values)) response.setHeader(name, value);
    }

    const pathname = decodePath(url.pathname);
    const rule = pathname === undefined ? undefined : await redirects.match(new Request(url));
    const withoutFile = () => {
      response.setHeader('Cache-Control', 'no-cache');
      if (rule?.redirect) response.writeHead(rule.statusCode, { Location: rule.target.href }).end();
      else sendPage(response, rule?.statusCode ?? 404, rule?.target.pathname ?? '404.html');
    };

    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead || rule?.force || pathname === undefined || RULE_FILES.test(pathname))
      withoutFile();
    else files(request, response, withoutFile);
  };
}

async function readHeaderRules(folder: string): Promise<Header[]> {
  const { headers, errors } = await parseAllHeaders({
    headersFiles: [path.join(folder, '_headers')],
    netlifyConfigPath: CONFIG,
    configHeaders: [],
    minimal: false,
  });
  if (errors.length > 0) throw new AggregateError(errors, 'The header rules are invalid.');
  return headers as Header[];
}

function decodePath(pathname: string): string | undefined {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return undefined;
  }
}
