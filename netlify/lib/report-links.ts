import { reportLinks } from '../../src/lib/stored-report.ts';
import { settings } from './settings.ts';

/** From settings and never from a request, whose Host header a caller could choose. */
export function linksFor(token: string) {
  const { SITE_URL, PUBLIC_API_BASE = SITE_URL } = settings();
  return reportLinks(token, SITE_URL, PUBLIC_API_BASE);
}
