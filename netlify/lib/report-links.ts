import { reportLinks } from '../../src/lib/stored-report.ts';
import { settings } from './settings.ts';

/** From settings and never from a request, whose Host header a caller could choose. */
export function linksFor(token: string) {
  const { SITE_URL, PUBLIC_API_BASE = SITE_URL } = settings();
  return reportLinks(token, SITE_URL, PUBLIC_API_BASE);
}

/** Opens the assessment as a retake of the report that has this token. */
export function retakeLink(token: string): string {
  return `${settings().SITE_URL}/assessment?retake=${token}`;
}
