import { isRecord } from '../is-record.ts';

/** What brought a visit. `campaign` is empty when there was none, and `page` is the first path opened. */
export type Origin = { source: string; campaign: string; page: string };

/** The source of a visit with no `utm_source` and no referrer. */
export const DIRECT = 'direct';

/** Stands for a label that was unusable, or that the day's totals had no room for. */
export const OTHER = 'other';

/** Lower case, so that "Facebook" and "facebook" are one source. `private.clean_label` is its twin. */
function cleanLabel(text: unknown): string {
  if (typeof text !== 'string') return '';
  // Mailing tools can put the reader's address in a link.
  if (/@\S+\./.test(text.slice(0, 400))) return OTHER;
  const words = text
    .slice(0, 400)
    .normalize('NFKC')
    .toLowerCase()
    .normalize()
    .replace(/[^\p{L}\p{M}\p{Nd}._+&'’%/:|()-]+/gu, ' ');
  // A spreadsheet reads a leading + or - as a formula.
  return /[\p{L}\p{Nd}].{0,59}/u.exec(words)?.[0].trim() ?? (text.trim() && OTHER);
}

/** Makes an origin of whatever a link or a request held. Only what is no object has none. */
export function cleanOrigin(given: unknown): Origin | undefined {
  if (!isRecord(given)) return undefined;
  const path = typeof given.page === 'string' ? given.page : '';
  return {
    source: cleanLabel(given.source) || DIRECT,
    campaign: cleanLabel(given.campaign),
    // Below /app, a path may hold a join code.
    page: /^\/(app\b|(?!\/)[\w/-]{0,119})/.exec(path)?.[0] ?? '/',
  };
}
