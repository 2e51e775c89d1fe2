import { plainPage, type PlainPage } from './plain-page.ts';
import type { Refusal } from './refusal.ts';

/** A refusal as it is put to a person. */
export type Explanation = PlainPage;

export type Explain = (refusal: Refusal, url: URL) => Explanation;

/** A browser that is opening an address, or sending a form, asks for a page first. A script or a program does not. */
export function wantsPage({ method, headers }: Request): boolean {
  const isOpening = method === 'GET' || headers.get('Sec-Fetch-Mode') === 'navigate';
  return isOpening && (headers.get('Accept')?.startsWith('text/html') ?? false);
}

export const refusalPage = ({ status, extras }: Refusal, page: Explanation, siteOrigin: string) =>
  plainPage(page, siteOrigin, { status, headers: extras.headers });
